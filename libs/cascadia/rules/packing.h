#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>

#include "cascadia/rules/board.h"
#include "core/fixed_vector.h"

namespace kibitzer::cascadia {

/// The most tokens that are ever divided at once.
constexpr int kMaxPacked = 24;
static_assert(Board::kMaxOfAnAnimal + 2 <= kMaxPacked, "up to two more tokens are tried on a board");

/// Tokens that score together, as bits over at most kMaxPacked tokens.
struct Formation {
  uint32_t tokens;
  int points;
};

/// Enough for every subset of every ring that kMaxPacked elk can form.
using Formations = FixedVector<Formation, size_t{kMaxPacked} * 64>;

/// The highest total of formations that share no token. They must be listed in order of their lowest token.
int bestPacking(const Formations& formations);

/// Values already found for sets of tokens. Keys are whole, so a hit is never wrong.
class PackingMemo {
 public:
  /// A small problem is quicker without a memo than with one to clear, and a middling one with part of it.
  explicit PackingMemo(int tokenCount) : used_(tokenCount > 7), bits_(std::clamp(tokenCount - 4, 7, kMostBits)) {
    if (used_) std::fill_n(entries_.begin(), 1 << bits_, 0);
  }
  /// The value, or -1.
  int find(uint32_t tokens) const {
    return used_ && entries_[slot(tokens)] >> 8 == tokens ? static_cast<int>(entries_[slot(tokens)] & 255) : -1;
  }
  int keep(uint32_t tokens, int value) {
    assert(value >= 0 && value <= 255);
    entries_[slot(tokens)] = tokens << 8 | static_cast<uint32_t>(value);
    return value;
  }

 private:
  static_assert(kMaxPacked + 8 <= 32, "an entry holds the tokens and a byte of value");
  static constexpr int kMostBits = 13;
  uint32_t slot(uint32_t tokens) const { return tokens * 0x9e3779b1U >> (32 - bits_); }

  bool used_;
  int bits_;
  std::array<uint32_t, size_t{1} << kMostBits> entries_;
};

}  // namespace kibitzer::cascadia

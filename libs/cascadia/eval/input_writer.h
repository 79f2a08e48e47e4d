#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <span>
#include <string_view>

#include "cascadia/eval/site_codes.h"
#include "cascadia/rules/rules.h"

namespace kibitzer::cascadia {

/// A whole number from 0 to `Most`; a larger one counts as `Most`.
template <int Most>
struct UpTo {
  static constexpr int kCount = Most + 1;
  int value;
  constexpr explicit UpTo(int number) : value(std::min(number, Most)) { assert(number >= 0); }
};

/// Which of an animal's cards is in play, by the number of its weights.
struct CardOf {
  static constexpr int kCount = kTrainedCards;
  Animal animal;
  int value;
};

/// Numbers the combinations of a few small counts.
template <class... Counts>
constexpr int combination(Counts... counts) {
  int index = 0;
  ((index = index * Counts::kCount + counts.value), ...);
  return index;
}

/// Fills a network's input, slot by slot. Each slot has a row for every combination of its counts but all zeros.
///
/// It ignores the names. They are for InputLister in inputs.cpp, which takes its place once to list the inputs for
/// model files. So inputs can be moved freely, and an input whose meaning changes must get a new name.
class InputWriter {
 public:
  explicit InputWriter(std::span<uint16_t> slots) : slot_(slots.data()), end_(slot_ + slots.size()) {}

  /// Starts the names of the inputs that follow.
  void about(std::string_view /*subject*/, std::string_view /*other*/ = {}) {}

  template <class... Counts>
  void put(std::string_view name, Counts... counts) {
    putIn(name, UpTo<0>(0), counts...);
  }
  /// As put, with separate rows for each kind, such as a card.
  template <class Kind, class... Counts>
  void putIn(std::string_view /*name*/, Kind kind, Counts... counts) {
    constexpr int kRows = (Counts::kCount * ...);
    const int index = combination(counts...);
    *slot_++ = static_cast<uint16_t>(index == 0 ? 0 : nextRow_ + kind.value * kRows + index);
    nextRow_ += Kind::kCount * kRows;
  }

  /// A slot for each site, by two codes. A site whose first code is 0 is absent.
  template <int FirstCodes, int SecondCodes>
  void putSites(std::string_view /*name*/, const SiteBytes& first, const SiteBytes& second) {
    std::array<uint16_t, kDescribedSites> rows;
    for (int site = 0; site < kDescribedSites; ++site) {
      rows[site] =
          static_cast<uint16_t>((nextRow_ + first[site] * SecondCodes + second[site]) * (first[site] != 0 ? 1 : 0));
    }
    slot_ = std::ranges::copy(rows, slot_).out;
    nextRow_ += FirstCodes * SecondCodes;
  }

  /// Items of one sort, such as foxes, share their rows: go back to the first of them for each item.
  int nextRow() const { return nextRow_; }
  void goToRow(int row) { nextRow_ = row; }
  void leaveEmpty(int slots) { slot_ = std::fill_n(slot_, slots, uint16_t{0}); }
  void finish() {
    assert(slot_ <= end_);
    std::fill(slot_, end_, uint16_t{0});
  }

 private:
  uint16_t* slot_;
  uint16_t* end_;
  int nextRow_ = 0;
};

}  // namespace kibitzer::cascadia

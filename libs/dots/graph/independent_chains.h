#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <span>

#include "dots/graph/capturable.h"
#include "dots/rules/grid.h"

namespace kibitzer::dots {

/// The chains and loops that touch no junction. Only their lengths matter.
///
/// Two chains of one box cancel, and so do two chains of two: whoever is handed one can hand back the other. Among long
/// chains, among loops and among short chains, opening the shortest is never worse, since one more box in what remains
/// changes its value by at most one.
class IndependentChains {
 public:
  static constexpr int kCapacity = kMaxBoxes / 3;

  IndependentChains() {}  // NOLINT(modernize-use-equals-default): leaves the unused lengths unwritten
  IndependentChains(const IndependentChains& other) { *this = other; }
  IndependentChains& operator=(const IndependentChains& other) {
    counts_ = other.counts_;
    // A copy of fixed size is far quicker, and nearly always enough.
    std::memcpy(lengths_.data(), other.lengths_.data(), kUsual * sizeof(uint16_t));
    for (int index = kUsual; index < size(); ++index) lengths_[index] = other.lengths_[index];
    return *this;
  }

  /// Bit 0 is a chain of one box and bit 1 a chain of two, so this is also their number of boxes.
  int shortChains() const { return counts_.shortChains; }
  /// Longest first.
  std::span<const uint16_t> chains() const { return {lengths_.data(), counts_.chains}; }
  std::span<const uint16_t> loops() const { return {lengths_.data() + counts_.chains, counts_.loops}; }
  int longBoxes() const { return counts_.longBoxes; }
  int boxes() const { return longBoxes() + shortChains(); }
  uint32_t hash() const { return counts_.hash + 0x632be5abU * counts_.shortChains; }

  void addChain(int length) {
    if (length < kLongChain) {
      counts_.shortChains ^= length;
      return;
    }
    insert(0, counts_.chains, length);
    ++counts_.chains;
    counts_.hash += hashOf(length);
  }
  void addLoop(int length) {
    insert(counts_.chains, size(), length);
    ++counts_.loops;
    counts_.hash += hashOf(-length);
  }

  // Each opens the shortest of its kind.
  Capturable openShortChain() {
    assert(shortChains() != 0);
    const int length = (counts_.shortChains & 1) != 0 ? 1 : 2;
    counts_.shortChains ^= length;
    return openedChain(length);
  }
  Capturable openChain() {
    assert(!chains().empty());
    const int length = erase(counts_.chains - 1);
    --counts_.chains;
    counts_.hash -= hashOf(length);
    return openedChain(length);
  }
  Capturable openLoop() {
    assert(!loops().empty());
    const int length = erase(size() - 1);
    --counts_.loops;
    counts_.hash -= hashOf(-length);
    return openedLoop(length);
  }

  /// The mover's margin when nothing else is left on the board.
  int value() const;

 private:
  static constexpr int kUsual = 8;

  static uint32_t hashOf(int length) {
    const uint32_t product = static_cast<uint32_t>(length) * 0x9e3779b1U;
    return (product ^ product >> 15) * 0x85ebca6bU;
  }
  int size() const { return counts_.chains + counts_.loops; }
  // These two carry one length along the list. For lists this short, that is quicker than a call to memmove.
  /// Keeps the places from `first` up to `last` in falling order.
  void insert(int first, int last, int length) {
    assert(size() < kCapacity);
    auto carried = static_cast<uint16_t>(length);
    for (int index = first; index < size(); ++index) {
      if (index >= last || lengths_[index] < carried) std::swap(carried, lengths_[index]);
    }
    lengths_[size()] = carried;
    counts_.longBoxes += length;
  }
  int erase(int at) {
    uint16_t carried = 0;
    for (int index = size() - 1; index >= at; --index) std::swap(carried, lengths_[index]);
    counts_.longBoxes -= carried;
    return carried;
  }

  struct Counts {
    uint32_t hash = 0;
    uint16_t longBoxes = 0;
    uint16_t shortChains = 0;
    uint16_t chains = 0;
    uint16_t loops = 0;
  } counts_;
  std::array<uint16_t, kCapacity> lengths_;  ///< the long chains, and then the loops
};

}  // namespace kibitzer::dots

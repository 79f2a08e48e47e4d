#pragma once

#include <cstdint>

#include "core/bits.h"
#include "dots/graph/independent_chains.h"

namespace kibitzer::dots {

/// The independent chains and loops of a graph of up to 127 boxes, in one word.
///
/// Two chains of four boxes or more are worth what one is that has four boxes fewer than both together, whatever else
/// is on the board. So are two loops of eight or more, with eight fewer. They are therefore kept as one.
class PackedChains {
 public:
  static constexpr int kMostBoxes = 127;

  PackedChains() = default;
  explicit PackedChains(uint32_t code) : code_(code) {}
  uint32_t code() const { return code_; }

  int shortChains() const { return get(kShort); }
  int chains() const { return get(kThrees) + (get(kChain) > 0 ? 1 : 0); }
  int loops() const { return get(kFours) + get(kSixes) + (get(kHalfLoop) > 0 ? 1 : 0); }
  /// Zero if there is none.
  int shortestChain() const { return get(kThrees) > 0 ? 3 : get(kChain); }
  int longBoxes() const {
    return 3 * get(kThrees) + get(kChain) + 4 * get(kFours) + 6 * get(kSixes) + 2 * get(kHalfLoop);
  }

  // These two return the boxes that no longer count, because they have cancelled out.
  int addChain(int length) {
    if (length < kLongChain) {
      const int cancelled = 2 * (shortChains() & length);
      code_ ^= length;
      return cancelled;
    }
    const int cancelled = length > 3 && get(kChain) > 0 ? 4 : 0;
    length == 3 ? add(kThrees, 1) : add(kChain, length - cancelled);
    return cancelled;
  }
  /// The length is even, and at least four, as that of any loop on a board is.
  int addLoop(int length) {
    const int cancelled = length > 6 && get(kHalfLoop) > 0 ? 8 : 0;
    length > 6 ? add(kHalfLoop, (length - cancelled) / 2) : add(length == 4 ? kFours : kSixes, 1);
    return cancelled;
  }

  /// Opens the shortest of a kind, of which there must be one.
  Capturable openShortChain() {
    const int length = (code_ & 1) != 0 ? 1 : 2;
    code_ ^= length;
    return openedChain(length);
  }
  Capturable openChain() {
    const int length = shortestChain();
    length == 3 ? add(kThrees, -1) : add(kChain, -length);
    return openedChain(length);
  }
  Capturable openLoop() {
    const int length = get(kFours) > 0 ? 4 : get(kSixes) > 0 ? 6 : 2 * get(kHalfLoop);
    length > 6 ? add(kHalfLoop, -length / 2) : add(length == 4 ? kFours : kSixes, -1);
    return openedLoop(length);
  }

  /// The bits of lengths that the chains take in a key of the table.
  static constexpr int kLengthBits = 15;
  struct Split;
  /// Parts what a skeleton keeps from what it leaves out, for which each bit stands for a change in value of one.
  Split split() const;
  static IndependentChains joined(Split split);

  IndependentChains unpacked() const {
    IndependentChains independent;
    for (PackedChains left = *this; left.code_ != 0;) {
      if (left.loops() > 0) {
        independent.addLoop(left.openLoop().boxes);
      } else {
        independent.addChain((left.chains() > 0 ? left.openChain() : left.openShortChain()).boxes);
      }
    }
    return independent;
  }

 private:
  struct Field {
    int shift;
    int bits;
  };
  static constexpr Field kShort{0, 2}, kThrees{2, 6}, kChain{8, 7}, kFours{15, 5}, kSixes{20, 5}, kHalfLoop{25, 6};

  int get(Field field) const { return static_cast<int>(code_ >> field.shift & ((1U << field.bits) - 1)); }
  void add(Field field, int change) { code_ += static_cast<uint32_t>(change) << field.shift; }

  // Of the bits of lengths, the first tells of a chain of two, and the next count chains of three and the longest
  // chain.
  static constexpr int kBitsForThrees = 2;
  static constexpr int kBitsForChain = kLengthBits - 1 - kBitsForThrees;

  uint32_t code_ = 0;
};

struct PackedChains::Split {
  PackedChains skeleton;
  uint64_t lengths;
};

/// Beside another long chain, one of three boxes changes the value by one at most. A chain of one and a chain of two
/// are a box away from two equal ones, which cancel.
inline PackedChains::Split PackedChains::split() const {
  const bool longestIsThree = get(kChain) == 0 && get(kThrees) > 0;
  const int threes = get(kThrees) - (longestIsThree ? 1 : 0);
  const int longest = longestIsThree ? 3 : get(kChain);
  const int threesKept = std::min(threes, kBitsForThrees);
  const int boxesKept = std::min(longest, kBitsForChain);
  PackedChains skeleton(code_ >> kFours.shift << kFours.shift | ((code_ ^ code_ >> 1) & 1));
  skeleton.add(kThrees, threes - threesKept);
  skeleton.add(kChain, longest - boxesKept);
  return {skeleton, (code_ >> 1 & 1) | ((1U << threesKept) - 1) << 1 | ((1U << boxesKept) - 1) << (1 + kBitsForThrees)};
}

inline IndependentChains PackedChains::joined(Split split) {
  const auto count = [&](int shift, int bits) { return countBits(split.lengths >> shift & ((1U << bits) - 1)); };
  const int longest = split.skeleton.get(kChain) + count(1 + kBitsForThrees, kBitsForChain);
  PackedChains chains(split.skeleton.code_ ^ 3 * count(0, 1));
  chains.add(kChain, -chains.get(kChain));
  chains.add(kThrees, count(1, kBitsForThrees));
  chains.addChain(longest);
  return chains.unpacked();
}

}  // namespace kibitzer::dots

#pragma once

#include <numeric>

#include "dots/graph/lanes.h"

namespace kibitzer::dots {
namespace detail {

/// A truth value of all ones or none, as wide as a length, which is what the compiler vectorises best.
constexpr int16_t mask(bool truth) { return static_cast<int16_t>(truth ? -1 : 0); }

/// For each junction, a byte whose bits 0 to 3 tell which of its slots are useful.
template <int Width>
ByteLanes<Width> usefulSlots(const Graph& graph, uint16_t tooLong) {
  static constexpr auto kJunctions = [] {
    std::array<int16_t, Width> numbers;
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
  }();
  std::array<std::array<int16_t, Width>, 4> far;
  for (int slot = 0; slot < 4; ++slot) KIBITZER_EACH_LANE(lane, Width) far[slot][lane] = graph.to[slot][lane];
  std::array<int16_t, Width> useful;
  KIBITZER_EACH_LANE(lane, Width) {
    const auto lengthOf = [&](int slot) { return static_cast<int16_t>(graph.length[slot][lane]); };
    const int16_t hasThreeLinks = mask(far[3][lane] == Graph::kNone);
    const auto lengthOfThree = static_cast<int16_t>(lengthOf(0) + lengthOf(1) + lengthOf(2));
    int16_t bits = 0;
#pragma GCC unroll 4
    for (int slot = 0; slot < 4; ++slot) {
      const int16_t length = lengthOf(slot);
      const int16_t listedAtFarEnd = mask(far[slot][lane] < kJunctions[lane]);
      const int16_t othersJoinIntoLongChain = hasThreeLinks & mask(static_cast<int16_t>(lengthOfThree - length) >= 2);
      int16_t dropped =
          listedAtFarEnd | mask(far[slot][lane] == Graph::kNone) | mask(length >= static_cast<int16_t>(tooLong));
#pragma GCC unroll 4
      for (int other = 0; other < 4; ++other) {
        const int16_t otherLength = lengthOf(other);
        const int16_t parallel = mask(far[other][lane] == far[slot][lane]);
        const int16_t repeats = other < slot ? mask(otherLength == length) : 0;
        const int16_t dominates =
            mask(otherLength < length) & (othersJoinIntoLongChain | mask(otherLength >= kLongChain));
        dropped |= parallel & (repeats | dominates);
      }
      bits |= ~dropped & (1 << slot);
    }
    useful[lane] = bits;
  }
  ByteLanes<Width> slots;
  KIBITZER_EACH_LANE(lane, Width) slots[lane] = static_cast<uint8_t>(useful[lane]);
  return slots;
}

template <size_t Width, class Visit>
void forEachSlot(const std::array<uint8_t, Width>& slots, Visit visit) {
  for (size_t first = 0; first < Width; first += 8) {
    uint64_t eightJunctions = 0;
    std::memcpy(&eightJunctions, &slots[first], sizeof eightJunctions);
    for (const int bit : EachBit(eightJunctions)) {
      visit(Cut{Cut::Link, static_cast<uint8_t>(bit % 8), static_cast<uint16_t>(first + bit / 8)});
    }
  }
}

template <int Width>
int shortestLinkFrom(const Graph& graph, uint16_t least) {
  uint16_t excess = kMaxBoxes;  // that of a shorter link wraps round to more than this
  for (const auto& lengths : graph.length) {
    KIBITZER_EACH_LANE(lane, Width) excess = std::min(excess, static_cast<uint16_t>(lengths[lane] - least));
  }
  return least + excess;
}

}  // namespace detail

/// Visits the links that a proof must consider. It leaves out those of `tooLong` boxes or more, and the longer of two
/// parallel links where the shorter is as good. That is so when the link left over is, or at once becomes part of, a
/// long chain either way: the two games then differ only in the length of that chain, which is worth no more than the
/// boxes saved.
template <class Visit>
void forEachUsefulLink(const Graph& graph, uint16_t tooLong, Visit visit) {
  isNarrow(graph) ? detail::forEachSlot(detail::usefulSlots<kNarrow>(graph, tooLong), visit)
                  : detail::forEachSlot(detail::usefulSlots<kLanes>(graph, tooLong), visit);
}

/// The length of the shortest link of at least `least` boxes; longer than any board allows if there is none.
inline int shortestLinkFrom(const Graph& graph, uint16_t least) {
  return isNarrow(graph) ? detail::shortestLinkFrom<kNarrow>(graph, least)
                         : detail::shortestLinkFrom<kLanes>(graph, least);
}

}  // namespace kibitzer::dots

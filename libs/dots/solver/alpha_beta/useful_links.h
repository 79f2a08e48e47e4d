#pragma once

#include <numeric>

#include "dots/graph/lanes.h"

namespace kibitzer::dots {

/// The links that a proof must consider, as a byte for each junction: bits 0 to 3 are its slots.
template <int Width>
struct UsefulLinks {
  ByteLanes<Width> slots;

  /// Leaves out links of `tooLong` boxes or more, and the longer of two parallel links where the shorter is as good.
  /// That is so when the one left over is, or at once becomes part of, a long chain either way: the two games then
  /// differ only in the length of that chain, which is worth no more than the boxes saved.
  UsefulLinks(const Graph& graph, uint16_t tooLong) {
    // Masks of all ones or none, of one width, are what the compiler vectorises best.
    const auto mask = [](bool truth) { return static_cast<int16_t>(truth ? -1 : 0); };
    std::array<std::array<int16_t, Width>, 4> far;
    for (int slot = 0; slot < 4; ++slot) KIBITZER_EACH_LANE(lane, Width) far[slot][lane] = graph.to[slot][lane];
    static constexpr auto kNumbers = [] {
      std::array<int16_t, Width> numbers;
      std::iota(numbers.begin(), numbers.end(), 0);
      return numbers;
    }();
    std::array<int16_t, Width> useful;
    KIBITZER_EACH_LANE(lane, Width) {
      const auto lengthOf = [&](int slot) { return static_cast<int16_t>(graph.length[slot][lane]); };
      const auto total = static_cast<int16_t>(lengthOf(0) + lengthOf(1) + lengthOf(2));
      int16_t bits = 0;
#pragma GCC unroll 4
      for (int slot = 0; slot < 4; ++slot) {
        const int16_t length = lengthOf(slot);
        const int16_t restIsLong = mask(far[3][lane] == Graph::kNone) & mask(static_cast<int16_t>(total - length) >= 2);
        int16_t dropped = mask(far[slot][lane] < kNumbers[lane]) | mask(far[slot][lane] == Graph::kNone) |
                          mask(length >= static_cast<int16_t>(tooLong));
#pragma GCC unroll 4
        for (int other = 0; other < 4; ++other) {
          const int16_t rival = lengthOf(other);
          const int16_t same = other < slot ? mask(rival == length) : 0;
          const int16_t shorter = mask(rival < length) & (restIsLong | mask(rival >= 3));
          dropped |= mask(far[other][lane] == far[slot][lane]) & (same | shorter);
        }
        bits |= ~dropped & (1 << slot);
      }
      useful[lane] = bits;
    }
    KIBITZER_EACH_LANE(lane, Width) slots[lane] = static_cast<uint8_t>(useful[lane]);
  }

  template <class Visit>
  void forEach(Visit visit) const {
    for (int first = 0; first < Width; first += 8) {
      uint64_t word = 0;
      std::memcpy(&word, &slots[first], sizeof word);
      for (const int bit : EachBit(word)) {
        visit(Cut{Cut::Link, static_cast<uint8_t>(bit % 8), static_cast<uint16_t>(first + bit / 8)});
      }
    }
  }
};

}  // namespace kibitzer::dots

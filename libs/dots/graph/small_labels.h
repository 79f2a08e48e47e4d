#pragma once

#include <utility>

#include "dots/graph/small_graph.h"

// The *skeleton* of a graph is all that decides which moves follow which, and which can be declined. It leaves out:
// - how long a long link is;
// - how long a short link is, if it makes a long one with every link that it could be joined to;
// - the independent chains, but for whether the number of short ones is odd.
// A box more or less in any of these goes to one player or the other, so it changes the value by one at most. What is
// proved of one graph therefore bounds every other that has the same skeleton.
namespace kibitzer::dots {

/// A link's length in four bits, with its class in the skeleton. Each class has a range of codes.
struct LengthCode {
  // Codes 0 and 1 are links of those lengths that could still be joined into a short one.
  static constexpr int8_t kShort = 2;      ///< and up, for the other links of 0 to 2 boxes
  static constexpr int8_t kLong = 5;       ///< and up, for 3 to 12 boxes
  static constexpr int8_t kVeryLong = 15;  ///< the skeleton has the whole length
  static constexpr int8_t kLeastVeryLong = kLongChain + kVeryLong - kLong;

  static ByteLanes classOf(ByteLanes codes) {
    return lookUp(ByteLanes{0, 1, 2, 2, 2, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 15}, codes);
  }
};

/// Labels for the junctions of a skeleton, by two rounds of colour refinement. Each round adds up a junction's
/// scrambled links, so neither the order of its slots nor the numbering of the junctions matters.
struct SmallLabels {
  FourLanes codes;
  ByteLanes labels;  ///< zero for a number that is not in use
  uint32_t hash;     ///< of the whole skeleton

  SmallLabels() = default;
  explicit SmallLabels(const SmallGraph& graph) : codes(codesOf(graph)) {
    // Numbers drawn at random, but alike within a class.
    constexpr ByteLanes kToBorder{37, -101, 74, 74, 74, 119, 119, 119, 119, 119, 119, 119, 119, 119, 119, 26};
    constexpr ByteLanes kToJunction{-87,  54,   17,   17,   17,   -112, -112, -112,
                                    -112, -112, -112, -112, -112, -112, -112, 31};
    constexpr ByteLanes kByLow{93, -28, 61, -115, 14, 120, -71, 39, -4, 77, -90, 22, -53, 106, -125, 48};
    constexpr ByteLanes kByHigh{-62, 35, 112, -9, 81, -106, 19, -39, 58, -81, 127, 3, -122, 70, -20, 97};
    const auto used = [&](int slot) { return graph.farJunctions(slot) != SmallGraph::kNone; };
    const FourLanes links = bySlot([&](int slot) {
      const ByteLanes length = graph.lengths(slot);
      const ByteLanes link = graph.farJunctions(slot) == SmallGraph::kBorder ? lookUp(kToBorder, codes[slot])
                                                                             : lookUp(kToJunction, codes[slot]);
      return (link ^ (length & (codes[slot] == LengthCode::kVeryLong))) & used(slot);
    });
    const ByteLanes first = links.sum();
    const ByteLanes second = bySlot([&](int slot) {
                               const ByteLanes both = links[slot] ^ lookUp(first, graph.farJunctions(slot));
                               const auto high = ByteLanes(UnsignedWordLanes(both) >> 4);
                               return (lookUp(kByLow, both) ^ lookUp(kByHigh, high)) & used(slot);
                             }).sum();
    labels = wrappingSum(first, second);
    const uint64_t all = uint64_t{digestOf(first, second)} << 32 | graph.independent.split().skeleton.code();
    hash = static_cast<uint32_t>((all ^ all >> 29) * 0x9e3779b97f4a7c15 >> 32);
  }

 private:
  static FourLanes codesOf(const SmallGraph& graph) {
    const auto countUpTo = [&](int8_t boxes) {
      return -bySlot([&](int slot) {
                return (graph.lengths(slot) <= boxes) & (graph.farJunctions(slot) != SmallGraph::kNone);
              }).sum();
    };
    // Bit n tells that a link of n boxes at this junction has another there with which it would stay short.
    const ByteLanes staysShort = ((countUpTo(1) > 1) & 1) | ((countUpTo(0) > 0) & 2);
    return bySlot([&](int slot) {
      const ByteLanes length = lesser(graph.lengths(slot), inEveryLane(LengthCode::kLeastVeryLong));
      const ByteLanes atEitherEnd = staysShort | lookUp(staysShort, graph.farJunctions(slot));
      const ByteLanes grows = (atEitherEnd & lookUp(ByteLanes{1, 2}, length)) == 0;
      return (length + (grows & LengthCode::kShort)) & (graph.farJunctions(slot) != SmallGraph::kNone);
    });
  }

  /// A sum over all junctions, in each of its halves.
  static uint32_t digestOf(ByteLanes first, ByteLanes second) {
    UnsignedWordLanes lows{};
    UnsignedWordLanes highs{};
    for (const WordLanes both : {firstWords(first, second), lastWords(first, second)}) {
      UnsignedWordLanes low = UnsignedWordLanes(both) * 0x9e3b;
      low ^= low >> 7;
      const UnsignedWordLanes high = low * 0xa54d;
      lows += low;
      highs += high ^ high >> 9;
    }
    UnsignedWordLanes sums = __builtin_shufflevector(lows, highs, 0, 8, 1, 9, 2, 10, 3, 11) +
                             __builtin_shufflevector(lows, highs, 4, 12, 5, 13, 6, 14, 7, 15);
    sums += __builtin_shufflevector(sums, sums, 4, 5, 6, 7, 0, 1, 2, 3);
    sums += __builtin_shufflevector(sums, sums, 2, 3, 0, 1, 6, 7, 4, 5);
    using Pairs = uint32_t __attribute__((vector_size(16)));
    return Pairs(sums)[0];
  }
};

}  // namespace kibitzer::dots

#pragma once

#include <algorithm>

#include "dots/graph/small_graph.h"

// A proof leaves out the longer of two parallel links where the shorter is as good. That is so when the link left over
// is, or at once becomes part of, a long chain either way: the two games then differ only in the length of that chain,
// which is worth no more than the boxes saved.
namespace kibitzer::dots {

/// Whoever is handed a long chain of n boxes comes out at least n - 2 ahead, by taking all or else by declining. Links
/// so long that this misses the target are not tried, and the shortest of them bounds them all.
constexpr int leastLengthToMiss(int target) { return std::max(kLongChain, 3 - target); }
constexpr int mostForOpening(int boxes, int target) { return roundDownToParity(2 - boxes, target); }

inline bool isOutdone(const Graph& graph, Cut cut) {
  const auto links = graph.linksOf(cut.junction);
  const Graph::Link& link = links[cut.slot];
  const bool othersJoinIntoLongChain =
      links.size() == 3 && links[0].length + links[1].length + links[2].length - link.length >= 2;
  return std::ranges::any_of(links, [&](const Graph::Link& other) {
    return other.to == link.to && other.length < link.length && (othersJoinIntoLongChain || other.isLong());
  });
}

/// A bit for one end of each link that is shorter than `tooLong`, and is neither outdone nor the same as another.
inline uint64_t usefulLinks(const SmallGraph& graph, int tooLong) {
  const ByteLanes threeLinks = graph.hasThreeLinks();
  const ByteLanes total = bySlot([&](int slot) { return graph.lengths(slot); }).sum();
  const ByteLanes longest = inEveryLane(std::min(tooLong - 1, PackedChains::kMostBoxes));
  const FourLanes dropped = bySlot([&](int slot) {
    const ByteLanes far = graph.farJunctions(slot);
    const ByteLanes length = graph.lengths(slot);
    const ByteLanes othersJoinIntoLongChain = threeLinks & (wrappingSum(total, -length) > 1);
    const FourLanes byOther = bySlot([&](int other) {
      const ByteLanes otherLength = graph.lengths(other);
      const ByteLanes repeats = other < slot ? otherLength == length : ByteLanes{};
      const ByteLanes outdoes = (otherLength < length) & (othersJoinIntoLongChain | (otherLength > kLongChain - 1));
      return other == slot ? ByteLanes{} : (graph.farJunctions(other) == far) & (repeats | outdoes);
    });
    return (far < kLaneNumbers) | (length > longest) | byOther.a | byOther.b | byOther.c | byOther.d;
  });
  return graph.ends & ~dropped.bits();
}

/// The length of the shortest link of at least `least` boxes; longer than the graph allows if there is none.
inline int shortestLinkFrom(const SmallGraph& graph, int least) {
  constexpr int kNoLink = PackedChains::kMostBoxes;
  const ByteLanes bound = inEveryLane(std::min(least, kNoLink));
  const FourLanes lengths =
      bySlot([&](int slot) { return graph.lengths(slot) < bound ? inEveryLane(kNoLink) : graph.lengths(slot); });
  ByteLanes shortest = lesser(lesser(lengths.a, lengths.b), lesser(lengths.c, lengths.d));
#pragma GCC unroll 4
  for (int step = 8; step > 0; step /= 2)
    shortest = lesser(shortest, lookUp(shortest, kLaneNumbers + inEveryLane(step)));
  return shortest[0] == kNoLink ? kMaxBoxes : shortest[0];
}

}  // namespace kibitzer::dots

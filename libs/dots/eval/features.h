#pragma once

#include <algorithm>
#include <string_view>

#include "core/fixed_vector.h"
#include "dots/graph/small_graph.h"

// What the model is told about a graph: the type of each junction, and a few counts.
namespace kibitzer::dots {

/// A link's kind is where it ends (border, junction of three, junction of four) and its length up to 4; 0 is no link.
constexpr int kLinkKinds = 16;
/// A junction's type is its four kinds, in any order.
constexpr int kJunctionTypes = 19 * 18 * 17 * 16 / 24;

/// A count, by the name that a model file gives it, and the number of values that it can take.
struct Count {
  std::string_view name;
  int range;
};
constexpr std::array<Count, 5> kCounts{{{"independent_chains", 4 * 3 * 4},
                                        {"worth_of_control", 32},
                                        {"boxes_in_links", 48},
                                        {"junctions", 32},
                                        {"shortest_chain_and_parity", 2 * 3}}};
constexpr int kFeatures = [] {
  int features = kJunctionTypes;
  for (const Count& count : kCounts) features += count.range;
  return features;
}();

/// The place of sorted kinds in the combinatorial number system.
inline uint16_t junctionType(int a, int b, int c, int d) {
  static constexpr auto kPlaces = [] {
    std::array<std::array<uint16_t, kLinkKinds>, 3> places{};
    for (int kind = 0; kind < kLinkKinds; ++kind) {
      for (int order = 0, place = kind; order < 3; ++order) {
        place = place * (kind + order + 1) / (order + 2);
        places[order][kind] = static_cast<uint16_t>(place);
      }
    }
    return places;
  }();
  return static_cast<uint16_t>(a + kPlaces[0][b] + kPlaces[1][c] + kPlaces[2][d]);
}

struct Features {
  static constexpr int kMostJunctions = 30;

  FixedVector<uint16_t, kMostJunctions + kCounts.size()> active;
  /// Of the turns left if no more long chains were to form. By the long chain rule it decides what each player wants.
  int parity;
};

inline void addJunctionTypes(const SmallGraph& graph, Features& features) {
  const ByteLanes threeLinks = graph.hasThreeLinks();
  const ByteLanes ends = kLaneNumbers >= SmallGraph::kBorder ? SmallGraph::kNone - kLaneNumbers : 11 - (threeLinks & 5);
  FourLanes kinds = bySlot(
      [&](int slot) { return lookUp(ends, graph.farJunctions(slot)) + lesser(graph.lengths(slot), inEveryLane(4)); });
  kinds.sort();
  for (const int junction : EachBit(graph.alive())) {
    features.active.push_back(junctionType(kinds.a[junction], kinds.b[junction], kinds.c[junction], kinds.d[junction]));
  }
}

/// What the counts are made from.
struct Totals {
  int chains;
  int loops;
  int shortestChain;  ///< of the long ones, or zero
  int shortChains;
  int longBoxes;
  int junctions;
  int links;
  int boxes;
};

inline void addCounts(const Totals& totals, Features& features) {
  const auto [chains, loops, shortest, shortChains, longBoxes, junctions, links, boxes] = totals;
  const int worthOfControl = longBoxes - 4 * chains - 8 * loops;
  const int shortestChain = chains == 0 ? 0 : std::min(shortest, 4) - 2;
  const std::array<int, kCounts.size()> counts{(std::min(chains, 3) * 3 + std::min(loops, 2)) * 4 + shortChains,
                                               worthOfControl + 10, boxes - junctions - longBoxes - shortChains,
                                               junctions, 2 * shortestChain + boxes % 2};
  int first = kJunctionTypes;
  for (size_t index = 0; index < counts.size(); ++index) {
    features.active.push_back(static_cast<uint16_t>(first + std::clamp(counts[index], 0, kCounts[index].range - 1)));
    first += kCounts[index].range;
  }
  features.parity = (links + junctions + countBits(static_cast<unsigned>(shortChains))) % 2;
}

inline void findFeatures(const SmallGraph& graph, Features& features) {
  features.active.clear();
  addJunctionTypes(graph, features);
  const PackedChains chains = graph.independent;
  addCounts({chains.chains(), chains.loops(), chains.shortestChain(), chains.shortChains(), chains.longBoxes(),
             graph.junctions, graph.links, graph.boxes},
            features);
}

/// Of a graph with more than Features::kMostJunctions, the rest are left out.
inline void findFeatures(const Graph& graph, Features& features) {
  features.active.clear();
  graph.forEachJunction([&](int junction) {
    std::array<int, 4> kinds{};
    for (int slot = 0; const Graph::Link& link : graph.linksOf(junction)) {
      const int end = link.to == Graph::kBorder ? 1 : graph.linksOf(link.to).size() == 3 ? 6 : 11;
      kinds[slot++] = end + std::min<int>(link.length, 4);
    }
    std::ranges::sort(kinds);
    if (features.active.size() < Features::kMostJunctions)
      features.active.push_back(junctionType(kinds[0], kinds[1], kinds[2], kinds[3]));
  });
  const auto chains = graph.independent.chains();
  addCounts({static_cast<int>(chains.size()), static_cast<int>(graph.independent.loops().size()),
             chains.empty() ? 0 : chains.back(), graph.independent.shortChains(), graph.independent.longBoxes(),
             graph.junctions(), graph.links(), graph.boxes()},
            features);
}

}  // namespace kibitzer::dots

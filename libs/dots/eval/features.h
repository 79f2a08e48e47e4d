#pragma once

#include <string_view>

#include "core/fixed_vector.h"
#include "dots/graph/lanes.h"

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
                                        {"junctions", kLanes},
                                        {"shortest_chain_and_parity", 2 * 3}}};
constexpr int kFeatures = [] {
  int features = kJunctionTypes;
  for (const Count& count : kCounts) features += count.range;
  return features;
}();

/// The place of sorted kinds in the combinatorial number system.
constexpr uint16_t junctionType(uint16_t a, uint16_t b, uint16_t c, uint16_t d) {
  const auto pairs = [](uint16_t x) { return static_cast<uint16_t>(static_cast<uint16_t>(x * (x + 1)) / 2); };
  const auto triples = [&](uint16_t x) { return static_cast<uint16_t>(static_cast<uint16_t>(pairs(x) * (x + 2)) / 3); };
  return static_cast<uint16_t>(a + pairs(b) + triples(c) + static_cast<uint16_t>(triples(d) * (d + 3)) / 4);
}

struct Features {
  FixedVector<uint16_t, kLanes + kCounts.size()> active;
  /// Of the turns left if no more long chains were to form. By the long chain rule it decides what each player wants.
  int parity;
};

template <int Width>
void addJunctionTypes(const Graph& graph, Features& features) {
  ByteLanes<Width> ends;
  KIBITZER_EACH_LANE(lane, Width) {
    const uint8_t junction = graph.to[3][lane] == Graph::kNone ? 6 : 11;
    const uint8_t other = static_cast<uint8_t>(lane) == Width - 2 ? 1 : 0;
    ends[lane] = static_cast<uint8_t>(lane) >= Width - 2 ? other : junction;
  }
  std::array<WordLanes<Width>, 4> kinds;
  for (int slot = 0; slot < 4; ++slot) {
    const ByteLanes<Width> far = lookUp<Width>(ends, graph.to[slot]);
    KIBITZER_EACH_LANE(lane, Width) {
      const uint16_t length = graph.length[slot][lane];
      kinds[slot][lane] = static_cast<uint16_t>(far[lane] + (length < 4 ? length : 4));
    }
  }
  sortSlots(kinds);
  WordLanes<Width> types;
  KIBITZER_EACH_LANE(lane, Width) {
    types[lane] = junctionType(kinds[0][lane], kinds[1][lane], kinds[2][lane], kinds[3][lane]);
  }
  graph.forEachJunction([&](int junction) { features.active.push_back(types[junction]); });
}

inline void findFeatures(const Graph& graph, Features& features) {
  features.active.clear();
  isNarrow(graph) ? addJunctionTypes<kNarrow>(graph, features) : addJunctionTypes<kLanes>(graph, features);

  const IndependentChains& independent = graph.independent;
  const int chains = static_cast<int>(independent.chains().size());
  const int loops = static_cast<int>(independent.loops().size());
  const int worthOfControl = independent.longBoxes() - 4 * chains - 8 * loops;
  const int shortestChain = chains == 0 ? 0 : std::min<int>(independent.chains().back(), 4) - 2;
  const std::array<int, kCounts.size()> counts{
      (std::min(chains, 3) * 3 + std::min(loops, 2)) * 4 + independent.shortChains(), worthOfControl + 10,
      graph.linkedBoxes - graph.junctions, graph.junctions, 2 * shortestChain + graph.boxes() % 2};
  int first = kJunctionTypes;
  for (size_t index = 0; index < counts.size(); ++index) {
    features.active.push_back(static_cast<uint16_t>(first + std::clamp(counts[index], 0, kCounts[index].range - 1)));
    first += kCounts[index].range;
  }
  features.parity = (graph.links + graph.junctions + countBits(static_cast<unsigned>(independent.shortChains()))) % 2;
}

}  // namespace kibitzer::dots

#include "dots/graph/key.h"

#include "core/cpu.h"
#include "core/error.h"

namespace kibitzer::dots {

HashedKey::HashedKey(const Graph& graph) {
  withBestCpu([&] {
    JunctionLabels shape;
    labelJunctions(graph, shape);
    writeKey(graph, shape, key);
    hash = shape.hash;
  });
}

Graph graphOf(std::span<const uint16_t> key) {
  const auto require = [](bool sound) {
    if (!sound) throw InputError("the file holds a damaged position");
  };
  require(!key.empty());
  Graph graph;
  graph.clear();
  graph.independent.addChain(key[0] & 1);
  graph.independent.addChain(key[0] & 2);
  size_t at = 1;
  for (; at < key.size() && key[at] < Key::kFirstOfJunction; ++at) {
    require(at <= IndependentChains::kCapacity);
    at <= key[0] >> 2U ? graph.independent.addChain(key[at]) : graph.independent.addLoop(key[at]);
  }
  std::array<int, kLanes> degrees{};
  const auto attach = [&](int junction, int far, int length) {
    require(junction >= 0 && junction < Graph::kBorder && degrees[junction] < 4);
    graph.to[degrees[junction]][junction] = static_cast<uint8_t>(far);
    graph.name[degrees[junction]][junction] = static_cast<uint8_t>(at % kLinkNames);
    graph.length[degrees[junction]++][junction] = static_cast<uint16_t>(length);
  };
  // Counted by their ends, because a link from a junction to itself is written twice.
  int ends = 0;
  int lengthsTwice = 0;
  for (; at < key.size(); ++at) {
    if (key[at] >= Key::kFirstOfJunction) {
      require(graph.junctions < Graph::kMaxJunctions);
      graph.addJunction(graph.junctions);
    }
    const int link = key[at] & Key::kNoLink;
    if (link == Key::kNoLink) continue;
    const int junction = graph.junctions - 1;
    const int far = link >> Key::kLengthBits;
    const int length = link & ((1 << Key::kLengthBits) - 1);
    attach(junction, far, length);
    if (far != junction && far != Graph::kBorder) attach(far, junction, length);
    ends += far == junction ? 1 : 2;
    lengthsTwice += far == junction ? length : 2 * length;
  }
  graph.links = static_cast<int16_t>(ends / 2);
  graph.linkedBoxes = static_cast<int16_t>(graph.junctions + lengthsTwice / 2);
  return graph;
}

}  // namespace kibitzer::dots

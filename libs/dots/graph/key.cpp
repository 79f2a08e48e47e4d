#include "dots/graph/key.h"

#include "core/cpu.h"
#include "core/error.h"

namespace kibitzer::dots {
namespace {

using Words = std::span<const uint16_t>;

void require(bool sound) {
  if (!sound) throw InputError(Message("dots_solver.damaged_position"));
}

/// Returns the number of words that it read.
size_t readIndependentChains(Words key, IndependentChains& independent) {
  require(!key.empty());
  independent.addChain(key[0] & 1);
  independent.addChain(key[0] & 2);
  const size_t longChains = key[0] >> 2U;
  size_t at = 1;
  for (; at < key.size() && key[at] < Key::kFirstOfJunction; ++at) {
    require(at <= IndependentChains::kCapacity);
    at <= longChains ? independent.addChain(key[at]) : independent.addLoop(key[at]);
  }
  return at;
}

void readJunctions(Words key, size_t first, Graph& graph) {
  std::array<int, kLanes> usedSlots{};
  const auto attach = [&](int junction, int far, int length, size_t at) {
    require(junction >= 0 && junction < Graph::kBorder && usedSlots[junction] < 4);
    graph.setLink(junction, usedSlots[junction]++, far, length, static_cast<int>(at % kLinkNames));
  };
  for (size_t at = first; at < key.size(); ++at) {
    if (key[at] >= Key::kFirstOfJunction) {
      require(graph.junctions < Graph::kMaxJunctions);
      graph.addJunction();
    }
    const int link = key[at] & ~Key::kFirstOfJunction;
    if (link == Key::kNoLink) continue;
    const int junction = graph.junctions - 1;
    const int far = link >> Key::kLengthBits;
    const int length = link & ((1 << Key::kLengthBits) - 1);
    attach(junction, far, length, at);
    // A link from a junction to itself has a word for each of its ends.
    if (far != junction && far != Graph::kBorder) attach(far, junction, length, at);
  }
}

}  // namespace

HashedKey::HashedKey(const Graph& graph) {
  withBestCpu([&] {
    JunctionLabels labels;
    labelJunctions(graph, labels);
    writeKey(graph, labels, key);
    hash = labels.hash;
  });
}

Graph graphOf(Words key) {
  Graph graph;
  graph.clear();
  readJunctions(key, readIndependentChains(key, graph.independent), graph);
  graph.recount();
  require(graph.isValid());
  return graph;
}

}  // namespace kibitzer::dots

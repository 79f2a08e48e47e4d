#include "dots/graph/small_graph.h"

#include <algorithm>

namespace kibitzer::dots {

bool SmallGraph::fits(const Graph& graph) {
  return graph.junctions() <= kMaxJunctions && graph.boxes() <= PackedChains::kMostBoxes &&
         std::ranges::all_of(graph.independent.loops(), [](int boxes) { return boxes >= 4 && boxes % 2 == 0; });
}

SmallGraph SmallGraph::of(const Graph& graph) {
  assert(fits(graph));
  SmallGraph small{};
  small.otherEnd.fill(kNone);
  std::array<int8_t, kMaxBoxes> numbers;
  graph.forEachJunction([&](int junction) { numbers[junction] = small.junctions++; });
  graph.forEachJunction([&](int junction) {
    for (int end = numbers[junction]; const Graph::Link& link : graph.linksOf(junction)) {
      small.length[end] = static_cast<int8_t>(link.length);
      small.name[end] = static_cast<int8_t>(link.name);
      small.ends |= uint64_t{1} << end;
      if (link.to == Graph::kBorder) {
        small.otherEnd[end] = kBorder;
      } else if (small.otherEnd[end] == kNone) {
        small.otherEnd[end] = static_cast<int8_t>(end);  // so that a link to its own junction passes over this end
        int other = numbers[link.to];
        for (const Graph::Link& back : graph.linksOf(link.to)) {
          if (back.to == junction && back.length == link.length && small.otherEnd[other] == kNone) break;
          other += 16;
        }
        small.otherEnd[end] = static_cast<int8_t>(other);
        small.otherEnd[other] = static_cast<int8_t>(end);
      }
      end += 16;
    }
  });
  const IndependentChains& independent = graph.independent;
  int boxes = graph.boxes();
  small.independent = PackedChains(independent.shortChains());
  for (const int length : independent.chains()) boxes -= small.independent.addChain(length);
  for (const int length : independent.loops()) boxes -= small.independent.addLoop(length);
  small.links = static_cast<int8_t>(graph.links());
  small.boxes = static_cast<int8_t>(boxes);
  return small;
}

}  // namespace kibitzer::dots

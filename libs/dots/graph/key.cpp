#include "dots/graph/key.h"

#include <algorithm>
#include <tuple>

#include "core/error.h"
#include "core/random.h"

namespace kibitzer::dots {
namespace {

using Words = std::span<const uint16_t>;

constexpr int kLengthBits = 10;
constexpr int kNarrowBorder = 30;
constexpr uint16_t kWide = 0x4000;
constexpr uint16_t kFirstOfJunction = 0x8000;
constexpr uint16_t kNoLink = 0xffff;
static_assert(kMaxBoxes < 1 << kLengthBits);

/// By three rounds of colour refinement. Each round adds up a junction's scrambled links, so neither the order of its
/// slots nor the numbering of the junctions matters.
/// The junctions in `ranked` count as different from all others.
std::vector<uint64_t> labelsOf(const Graph& graph, std::span<const int> ranked = {}) {
  std::vector<uint64_t> labels(graph.numbers(), 2);
  for (uint64_t label = 3; const int junction : ranked) labels[junction] = label++;
  std::vector<uint64_t> next(labels.size());
  for (int round = 0; round < 3; ++round, labels.swap(next)) {
    graph.forEachJunction([&](int junction) {
      next[junction] = labels[junction];
      for (const Graph::Link& link : graph.linksOf(junction)) {
        next[junction] += mix((link.to == Graph::kBorder ? 1 : labels[link.to]) << kLengthBits | link.length);
      }
    });
  }
  return labels;
}

/// Breadth first, from the least label. That keeps each of several equal parts together, which labels alone would not.
std::vector<int> junctionsByRank(const Graph& graph) {
  std::vector<uint64_t> labels = labelsOf(graph);
  std::vector<std::pair<uint64_t, int>> starts;
  starts.reserve(labels.size());
  graph.forEachJunction([&](int junction) { starts.emplace_back(labels[junction], junction); });
  std::ranges::sort(starts);
  std::vector<int> order;
  order.reserve(starts.size());
  std::vector<bool> ranked(labels.size());
  const auto add = [&](int junction) {
    if (!ranked[junction]) order.push_back(junction);
    ranked[junction] = true;
  };
  const auto unrankedAround = [&](int junction) {
    FixedVector<std::pair<uint64_t, int>, 4> found;
    for (const Graph::Link& link : graph.linksOf(junction)) {
      if (link.to != Graph::kBorder && !ranked[link.to]) found.push_back({labels[link.to] + link.length, link.to});
    }
    std::ranges::partial_sort(found, found.end());
    return found;
  };
  for (size_t next = 0; const auto& start : starts) {
    for (add(start.second); next < order.size();) {
      auto around = unrankedAround(order[next]);
      // Where two look alike, those that are ranked already may tell them apart.
      if (around.size() > 1 && around[0].first == around[1].first && around[0].second != around[1].second) {
        labels = labelsOf(graph, order);
        around = unrankedAround(order[next]);
      }
      if (!around.empty()) add(around[0].second);
      next += around.size() <= 1 ? 1 : 0;
    }
  }
  return order;
}

void require(bool sound) {
  if (!sound) throw InputError(Message("dots_solver.damaged_position"));
}

/// Returns the number of words that it read.
size_t readIndependentChains(Words key, IndependentChains& independent) {
  require(!key.empty());
  independent.addChain(key[0] & 1);
  independent.addChain(key[0] & 2);
  const size_t longChains = (key[0] & ~kWide) >> 2U;
  size_t at = 1;
  for (; at < key.size() && key[at] < kFirstOfJunction; ++at) {
    require(at <= IndependentChains::kCapacity && independent.boxes() + key[at] <= kMaxBoxes);
    at <= longChains ? independent.addChain(key[at]) : independent.addLoop(key[at]);
  }
  return at;
}

void readJunctions(Words words, bool wide, Graph& graph) {
  const auto junctions = std::ranges::count_if(words, [](uint16_t word) { return word >= kFirstOfJunction; });
  require(junctions <= (wide ? kMaxBoxes : kNarrowBorder));
  while (graph.junctions() < junctions) graph.addJunction();
  const auto attach = [&](int junction, int far, int length, size_t at) {
    require(junction < junctions && graph.linksOf(junction).size() < 4);
    graph.addLink(junction, far, length, static_cast<int>(at % kLinkNames));
  };
  int junction = -1;
  for (size_t at = 0; at < words.size(); ++at) {
    junction += words[at] >= kFirstOfJunction ? 1 : 0;
    if (words[at] == kNoLink) continue;
    const int word = words[at] & ~kFirstOfJunction;
    require(!wide || at + 1 < words.size());
    const int length = wide ? words[++at] : word & ((1 << kLengthBits) - 1);
    const int far = wide ? word : word >> kLengthBits == kNarrowBorder ? Graph::kBorder : word >> kLengthBits;
    attach(junction, far, length, at);
    // A link from a junction to itself is written for each of its ends.
    if (far != junction && far != Graph::kBorder) attach(far, junction, length, at);
  }
}

}  // namespace

Key keyOf(const Graph& graph) {
  const IndependentChains& independent = graph.independent;
  const bool wide = graph.junctions() > kNarrowBorder;
  Key key;
  key.reserve(graph.links() + graph.junctions() + 8);
  key.push_back(
      static_cast<uint16_t>(independent.shortChains() | independent.chains().size() << 2 | (wide ? kWide : 0)));
  key.insert(key.end(), independent.chains().begin(), independent.chains().end());
  key.insert(key.end(), independent.loops().begin(), independent.loops().end());

  const std::vector<int> order = junctionsByRank(graph);
  std::vector<int> ranks(graph.numbers());
  for (int rank = 0; const int junction : order) ranks[junction] = rank++;
  for (const int junction : order) {
    FixedVector<std::pair<int, int>, 4> links;
    for (const Graph::Link& link : graph.linksOf(junction)) {
      const int far = link.to != Graph::kBorder ? ranks[link.to] : wide ? Graph::kBorder : kNarrowBorder;
      if (far >= ranks[junction]) links.push_back({far, link.length});
    }
    std::ranges::partial_sort(links, links.end());
    const size_t first = key.size();
    for (const auto& [far, length] : links) {
      if (wide) key.push_back(static_cast<uint16_t>(far));
      key.push_back(static_cast<uint16_t>(wide ? length : far << kLengthBits | length));
    }
    if (links.empty()) key.push_back(kNoLink);
    key[first] |= kFirstOfJunction;
  }
  return key;
}

Graph graphOf(Words key) {
  Graph graph;
  const size_t first = readIndependentChains(key, graph.independent);
  readJunctions(key.subspan(first), (key[0] & kWide) != 0, graph);
  require(graph.isValid() && graph.boxes() <= kMaxBoxes);
  return graph;
}

uint64_t hashOf(const Graph& graph) {
  const std::vector<uint64_t> labels = labelsOf(graph);
  uint64_t hash = deriveSeed(graph.independent.hash(), graph.links(), graph.boxes());
  graph.forEachJunction([&](int junction) { hash += mix(labels[junction]); });
  return hash;
}

}  // namespace kibitzer::dots

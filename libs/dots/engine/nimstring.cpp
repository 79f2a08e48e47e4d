#include "dots/engine/nimstring.h"

#include <bit>

#include "dots/graph/key.h"

namespace kibitzer::dots {
namespace {

/// Beyond this many links of up to two boxes, a part has too many positions to be worth starting on.
constexpr int kMostShortLinks = 24;

/// The junctions connected to `first`, with every long link cut down to three boxes; none if they are too many.
template <class AnyGraph, class Numbers>
std::optional<Graph> partAround(const AnyGraph& graph, int first, Numbers& numbers) {
  Graph part;
  part.clear();
  std::array<int, Graph::kMaxJunctions> members;
  const auto add = [&](int junction) {
    members[part.junctions] = junction;
    numbers[junction] = static_cast<int8_t>(part.addJunction());
  };
  add(first);
  int shortEnds = 0;
  for (int number = 0; number < part.junctions; ++number) {
    for (int slot = 0; slot < 4; ++slot) {
      const int far = graph.to[slot][members[number]];
      if (far == AnyGraph::kNone) continue;
      if (far != AnyGraph::kBorder && numbers[far] < 0) {
        if (part.junctions == Graph::kMaxJunctions) return std::nullopt;
        add(far);
      }
      part.to[slot][number] = far == AnyGraph::kBorder ? Graph::kBorder : numbers[far];
      part.length[slot][number] = std::min<uint16_t>(graph.length[slot][members[number]], kLongChain);
      if (part.length[slot][number] < kLongChain) shortEnds += far == AnyGraph::kBorder ? 2 : 1;
    }
  }
  return shortEnds <= 2 * kMostShortLinks ? std::optional(part) : std::nullopt;
}

}  // namespace

std::optional<int> Nimstring::value(const LargeGraph& graph, const Limit& limit) { return sumOfParts(graph, limit); }

template <class AnyGraph>
std::optional<int> Nimstring::sumOfParts(const AnyGraph& graph, const Limit& limit) {
  // An independent short chain is one spare move, and an independent long chain or loop is none.
  std::optional<int> sum = std::popcount(static_cast<unsigned>(graph.independent.shortChains())) % 2;
  std::array<int8_t, AnyGraph::kMaxJunctions> numbers;
  numbers.fill(-1);
  graph.forEachJunction([&](int junction) {
    if (!sum || numbers[junction] >= 0) return;
    const auto part = partAround(graph, junction, numbers);
    const auto value = part ? valueOfPart(*part, limit) : std::nullopt;
    sum = value ? std::optional(*sum ^ *value) : std::nullopt;
  });
  return sum;
}

std::optional<int> Nimstring::valueOfPart(const Graph& part, const Limit& limit) {
  ++examined_;
  const HashedKey hashed(part);
  if (const TranspositionTable::Entry* entry = table_.find(hashed.hash, hashed.key.view())) return entry->bounds().low;
  if (limit.reached(examined_)) return std::nullopt;
  const uint64_t before = examined_;
  // The value is the least that no move leads to. Opening a long link is loony, and does not count as a move.
  std::optional<uint64_t> reachable = 0;
  part.forEachCut([&](Cut cut) {
    if (!reachable || part.length[cut.slot][cut.junction] >= kLongChain) return;
    Graph child = part;
    child.play(cut);
    const auto value = sumOfParts(child, limit);
    reachable = value ? std::optional(*reachable | uint64_t{1} << *value) : std::nullopt;
  });
  if (!reachable) return std::nullopt;
  const int value = std::countr_one(*reachable);
  table_.storeMakingRoom(hashed.hash, hashed.key.view(), Bounds::exactly(value), examined_ - before);
  return value;
}

}  // namespace kibitzer::dots

#include "dots/eval/nimstring.h"

#include <bit>
#include <vector>

#include "dots/graph/table_key.h"

namespace kibitzer::dots {
namespace {

/// A part with up to this many short links takes some microseconds, and is worked out whatever the limit.
constexpr int kMostLinksAtOnce = 9;
/// Beyond this many, a part has too many positions to be worth starting on.
constexpr int kMostLinks = 26;

const Limit kNoWork{.examined = 0};

}  // namespace

std::vector<NimPart> nimPartsOf(const Graph& graph) {
  std::vector<NimPart> parts;
  parts.reserve(4);
  std::array<int16_t, kMaxBoxes> numbers;
  std::fill_n(numbers.begin(), graph.numbers(), -1);
  graph.forEachJunction([&](int first) {
    if (numbers[first] >= 0) return;
    NimPart& part = parts.emplace_back();
    part.members.reserve(graph.junctions());
    const auto add = [&](int junction) {
      numbers[junction] = static_cast<int16_t>(part.graph.addJunction());
      part.members.push_back(junction);
    };
    add(first);
    for (int number = 0; number < part.graph.junctions(); ++number) {
      const int junction = part.members[number];
      const bool anyLong = std::ranges::any_of(graph.linksOf(junction), &Graph::Link::isLong);
      for (const Graph::Link& link : graph.linksOf(junction)) {
        const bool inner = !link.isLong() && link.to != Graph::kBorder;
        if (inner && numbers[link.to] < 0) add(link.to);
        part.shortLinks += !link.isLong() && link.to >= junction ? 1 : 0;
        // Beside a long link, a short one to the border is cut or becomes long, whatever its length.
        const int length = link.isLong() ? kLongChain : anyLong && !inner ? 0 : link.length;
        part.graph.addLink(number, inner ? numbers[link.to] : Graph::kBorder, length, 0);
      }
    }
  });
  return parts;
}

int mostJunctionsInAPart(const Graph& graph) {
  int most = 0;
  for (const NimPart& part : nimPartsOf(graph)) most = std::max(most, part.graph.junctions());
  return most;
}

std::optional<int> Nimstring::value(const Graph& graph, const Limit& limit) {
  std::vector<NimPart> parts = nimPartsOf(graph);
  std::ranges::stable_sort(parts, {}, &NimPart::shortLinks);
  return sumOf(graph.independent, parts, limit);
}

std::optional<int> Nimstring::sumOf(const IndependentChains& independent, std::span<const NimPart> parts,
                                    const Limit& limit) {
  int sum = valueOf(independent);
  for (const NimPart& part : parts) {
    const auto value = valueOf(part, limit);
    if (!value) return std::nullopt;
    sum ^= *value;
  }
  return sum;
}

std::optional<int> Nimstring::knownValue(const NimPart& part) { return valueOf(part, kNoWork); }

std::optional<int> Nimstring::knownValueAfter(const NimPart& part, int number, int slot) {
  return valueAfter(part, number, slot, kNoWork);
}

std::optional<int> Nimstring::valueAfter(const NimPart& part, int number, int slot, const Limit& limit) {
  Graph child = part.graph;
  child.cutLink(number, slot);
  return sumOf(child.independent, nimPartsOf(child), limit);
}

std::optional<int> Nimstring::valueOf(const NimPart& part, const Limit& limit) {
  if (part.shortLinks == 0) return 0;
  if (part.shortLinks > kMostLinks) return std::nullopt;
  ++examined_;
  const TableKey key(part.graph);
  TableLookup lookup = key.lookup();
  lookup.lengths = 0;  // the value depends on the skeleton alone
  if (const Bounds known = table_.narrowed({0, kMaxBoxes}, lookup); known.exact()) return known.low;
  if (part.shortLinks > kMostLinksAtOnce && limit.reached(examined_)) return std::nullopt;
  const uint64_t before = examined_;
  // The value is the least that no move leads to. Opening a long link is loony, and does not count as a move.
  std::optional<uint64_t> reachable = 0;
  part.graph.forEachCut([&](Cut cut) {
    if (!reachable || part.graph.linkOf(cut).isLong()) return;
    const auto value = valueAfter(part, cut.junction, cut.slot, limit);
    reachable = value ? std::optional(*reachable | uint64_t{1} << *value) : std::nullopt;
  });
  if (!reachable) return std::nullopt;
  const int value = std::countr_one(*reachable);
  table_.storeMakingRoom(lookup, Bounds::exactly(value), examined_ - before);
  return value;
}

}  // namespace kibitzer::dots

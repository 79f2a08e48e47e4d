#include "dots/graph/small_key.h"

#include <algorithm>

namespace kibitzer::dots {

/// They go by junction, and then as in its column.
uint8_t* SmallKey::writeVeryLongLinks(const SmallGraph& graph, const ByteLanes& ranks, uint8_t* out) {
  std::vector<std::array<int8_t, 3>> links;
  for (const int end : EachBit(graph.ends)) {
    const int8_t own = ranks[end & 15];
    const int8_t far = ranks[graph.otherEnd[end] & 15];
    if (graph.length[end] >= LengthCode::kLeastVeryLong && far >= own) links.push_back({own, far, graph.length[end]});
  }
  std::ranges::sort(links);
  for (const auto& link : links) *out++ = link[2];
  return out;
}

Graph SmallKey::graphOf(const TableLookup& key) {
  const int head = static_cast<uint16_t>(key.skeleton[0]) >> kSizeBits;
  const int junctions = head % kFourRows;
  const int rows = head >= kFourRows ? 4 : 3;
  const std::span bytes(reinterpret_cast<const uint8_t*>(key.skeleton.data()), key.skeleton.size_bytes());
  size_t next = kHeaderBytes + static_cast<size_t>(rows) * junctions;

  std::array<int, 64> fars;
  fars.fill(SmallGraph::kNone);
  std::array<int, 64> lengths{};
  uint64_t shortLinks = 0;
  uint64_t longLinks = 0;
  for (int junction = 0; junction < junctions; ++junction) {
    for (int row = 0, link = junction; row < rows; ++row, link += 16) {
      const int byte = bytes[kHeaderBytes + static_cast<size_t>(row) * junctions + junction];
      const int code = byte % 16;
      fars[link] = byte / 16 ^ SmallGraph::kNone;
      shortLinks |= static_cast<uint64_t>(code == LengthCode::kShort) << link;
      longLinks |= static_cast<uint64_t>(code == LengthCode::kLong) << link;
      lengths[link] = code == LengthCode::kVeryLong ? bytes[next++]
                      : code < LengthCode::kShort   ? code
                                                    : code - LengthCode::kShort;
    }
  }
  forEachLength(shortLinks, longLinks, [&](int link, int shift, int bits) {
    lengths[link] += countBits(key.lengths >> shift & ((uint64_t{1} << bits) - 1));
  });
  for (; next + 1 < bytes.size(); next += 2) lengths[bytes[next]] += bytes[next + 1];

  Graph graph;
  graph.independent = PackedChains::joined({PackedChains(static_cast<uint32_t>(key.skeleton[0] >> 16)), key.lengths});
  while (graph.junctions() < junctions) graph.addJunction();
  for (int link = 0; link < 64; ++link) {
    const int far = fars[link];
    if (far == SmallGraph::kNone) continue;
    graph.addLink(link % 16, far == SmallGraph::kBorder ? Graph::kBorder : far, lengths[link], link);
    if (far != link % 16 && far != SmallGraph::kBorder) graph.addLink(far, link % 16, lengths[link], link);
  }
  return graph;
}

}  // namespace kibitzer::dots

#include "dots/solver/alpha_beta/checkpoint.h"

#include "dots/graph/key.h"
#include "dots/graph/table_key.h"

namespace kibitzer::dots {
namespace {

// Each bound has 11 bits, with this added, and the cost is above them.
constexpr int kBias = 1024;
constexpr uint32_t kBoundMask = 0x7ff;

}  // namespace

void saveTable(const TranspositionTable& table, ByteWriter& writer, size_t maxBytes) {
  // Records are longer than entries, the more so where many facts share one. Those that find no room are left out.
  table.forEach(maxBytes / 3 * 2, [&](const TableLookup& lookup, Bounds bounds, int cost) {
    if (writer.bytes().size() >= maxBytes) return;
    const Key key = keyOf(TableKey::graphOf(lookup));
    const auto [low, high] = bounds;
    writer.put(uint32_t{0});
    writer.put(static_cast<uint32_t>((low + kBias) | (high + kBias) << 11 | cost << 22));
    writer.put(static_cast<uint16_t>(key.size()));
    writer.putAll(std::span(key));
  });
}

void loadTable(TranspositionTable& table, ByteReader& reader) {
  while (!reader.rest().empty()) {
    reader.get<uint32_t>();
    const auto state = reader.get<uint32_t>();
    Key words(reader.get<uint16_t>());
    reader.getAll(std::span(words));
    const Graph graph = graphOf(words);
    const Bounds bounds{static_cast<int>(state & kBoundMask) - kBias,
                        static_cast<int>(state >> 11 & kBoundMask) - kBias};
    const uint32_t cost = state >> 22;
    if (cost > TranspositionTable::kMostCost || graph.junctions() == 0) {
      throw InputError(Message("dots_solver.damaged_entry"));
    }
    const TableKey key(graph);
    table.storeMakingRoom(key.lookup(), bounds, cost == 0 ? 0 : uint64_t{1} << (cost - 1));
  }
}

}  // namespace kibitzer::dots

#include "dots/graph/table_key.h"

#include "core/cpu.h"
#include "core/hash.h"
#include "dots/graph/key.h"

namespace kibitzer::dots {

TableKey::TableKey(const Graph& graph) {
  assert(graph.junctions() > 0);
  if (SmallGraph::fits(graph)) {
    const SmallGraph small = SmallGraph::of(graph);
    withBestCpu([&] { small_.write(small, SmallLabels(small)); });
    return;
  }
  const Key key = keyOf(graph);
  large_.resize((2 + key.size() + 3) / 4);
  large_[0] = large_.size() | key.size() << 16;
  char* const bytes = reinterpret_cast<char*>(large_.data());
  std::memcpy(bytes + 4, key.data(), 2 * key.size());
  largeHash_ = static_cast<uint32_t>(xxHash({bytes, 8 * large_.size()}));
}

Graph TableKey::graphOf(const TableLookup& key) {
  if (SmallKey::wrote(key)) return SmallKey::graphOf(key);
  Key words(static_cast<uint16_t>(key.skeleton[0] >> 16));
  std::memcpy(words.data(), reinterpret_cast<const char*>(key.skeleton.data()) + 4, 2 * words.size());
  return dots::graphOf(words);
}

}  // namespace kibitzer::dots

#pragma once

#include <span>
#include <vector>

#include "dots/graph/small_key.h"

namespace kibitzer::dots {

/// How the transposition table knows a graph that has junctions: by its SmallKey if it has one, or else by its Key,
/// which then leaves nothing out of the skeleton.
class TableKey {
 public:
  explicit TableKey(const Graph& graph);

  TableLookup lookup() const { return large_.empty() ? small_.lookup() : TableLookup{largeHash_, large_, 0}; }

  /// A graph of the same value as the one that a key of either kind was written from.
  static Graph graphOf(const TableLookup& key);

 private:
  uint32_t largeHash_ = 0;
  SmallKey small_;
  std::vector<uint64_t> large_;  ///< in 16 bits each: its size, the size of the Key, and the Key
};

}  // namespace kibitzer::dots

#pragma once

#include <optional>

#include "dots/graph/graph.h"
#include "dots/graph/transposition_table.h"
#include "dots/solver/limit.h"

namespace kibitzer::dots {

/// Nimstring is the game without the score: whoever must first open a long chain or a loop loses control. The values
/// of separate parts combine by XOR, and the mover can win control exactly when the whole is not zero.
class Nimstring {
 public:
  explicit Nimstring(size_t tableBytes) : table_(tableBytes) {}

  /// None if a connected part is too large for the limit.
  std::optional<int> value(const LargeGraph& graph, const Limit& limit);
  uint64_t examined() const { return examined_; }

 private:
  template <class AnyGraph>
  std::optional<int> sumOfParts(const AnyGraph& graph, const Limit& limit);
  std::optional<int> valueOfPart(const Graph& part, const Limit& limit);

  TranspositionTable table_;
  uint64_t examined_ = 0;
};

}  // namespace kibitzer::dots

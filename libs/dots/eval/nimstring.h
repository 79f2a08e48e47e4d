#pragma once

#include <optional>
#include <vector>

#include "core/bits.h"
#include "dots/graph/graph.h"
#include "dots/graph/transposition_table.h"
#include "dots/solver/limit.h"

namespace kibitzer::dots {

/// Junctions that are joined by links of up to two boxes. Nobody cuts a long link in nimstring, and whatever it becomes
/// part of is long too. It therefore counts as a link to the border at each of its ends, and parts play separately.
struct NimPart {
  Graph graph;               ///< each junction keeps its slots
  std::vector<int> members;  ///< the numbers of its junctions in the whole graph
  int shortLinks = 0;
};

std::vector<NimPart> nimPartsOf(const Graph& graph);
int mostJunctionsInAPart(const Graph& graph);

/// Nimstring is the game without the score: whoever must first open a long chain or a loop loses control. The values
/// of separate parts combine by XOR, and the mover can win control exactly when the whole is not zero.
class Nimstring {
 public:
  explicit Nimstring(size_t tableBytes) : table_(tableBytes) {}

  /// None if a part is too large for the limit. What was found is kept, and the smallest parts come first.
  std::optional<int> value(const Graph& graph, const Limit& limit);

  // These two never take long: they give the values of small parts, and those that value() has found.
  std::optional<int> knownValue(const NimPart& part);
  /// Of what is left of a part when one of its short links is cut.
  std::optional<int> knownValueAfter(const NimPart& part, int number, int slot);

  uint64_t examined() const { return examined_; }

  /// An independent short chain is one spare move, and an independent long chain or loop is none.
  static int valueOf(const IndependentChains& independent) {
    return countBits(static_cast<unsigned>(independent.shortChains())) % 2;
  }

 private:
  std::optional<int> valueOf(const NimPart& part, const Limit& limit);
  std::optional<int> sumOf(const IndependentChains& independent, std::span<const NimPart> parts, const Limit& limit);
  std::optional<int> valueAfter(const NimPart& part, int number, int slot, const Limit& limit);

  TranspositionTable table_;
  uint64_t examined_ = 0;
};

}  // namespace kibitzer::dots

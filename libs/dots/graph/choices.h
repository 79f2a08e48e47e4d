#pragma once

#include <optional>
#include <vector>

#include "core/random.h"
#include "dots/rules/board.h"

// The lines that are worth a look, without a search.
namespace kibitzer::dots {

/// A line that closes a box, or else a safe line, or else any; at random within each step. The game must not be over.
inline Line greedyLine(const Board& board, Random& random) {
  const LineKinds kinds = board.lineKinds();
  if (const int count = kinds.closing.size(); count > 0) return kinds.closing.at(random.below(count));
  if (const int count = kinds.safe.size(); count > 0) return kinds.safe.at(random.below(count));
  return kinds.offering.at(random.below(kinds.offering.size()));
}

/// A line that takes a box and leaves the mover every choice of declining that there was. It is never a mistake.
std::optional<Line> freeCapture(const Board& board);

/// Lines among which there is a best one for two players: a free capture; or taking and declining; or, with nothing to
/// take, one opening of each run.
std::vector<Line> sensibleLines(const Board& board);

}  // namespace kibitzer::dots

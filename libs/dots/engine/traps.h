#pragma once

#include "core/random.h"
#include "dots/solver/analysis.h"

namespace kibitzer::dots {

struct Trap {
  Line line;
  int wrongReplies = 0;  ///< those that throw the opponent's result away
  int replies = 0;       ///< those that come to mind: the safe lines, or else those that give away least
};

/// Among the best lines of a solved position, the one after which an opponent who plays what comes to mind is likeliest
/// to go wrong before the game ends, as far as the limit lets it look. None if no line leaves a way to.
std::optional<Trap> findTrap(Analysis& analysis, Solver& solver, Random& random, const Limit& limit);

}  // namespace kibitzer::dots

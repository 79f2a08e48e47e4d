#pragma once

#include <string_view>
#include <vector>

#include "cascadia/coach/playouts.h"
#include "messages/message.h"

namespace kibitzer::cascadia {

/// How far the engine puts one move ahead of another.
struct Gap {
  double base = 0;         ///< in the base score
  double total = 0;        ///< with the bonuses, and what is taken from the rivals or added to the chance of passing
  double noise = 0;        ///< below zero if the two are not alike, however small the gap
  bool ownPoints = false;  ///< whether the total counts only the mover's own base score and bonuses
};

struct Source {
  std::string_view key;
  Message name;
  double points = 0;
  double variance = 0;
};

/// Where the points of a gap finally come from. They add up to its total. Without playouts the animals are one source.
/// The evaluator must be set to the turn.
std::vector<Source> splitGap(const State& state, Goal goal, const Playouts& own, const Playouts& other, Gap gap,
                             Evaluator& evaluator);

}  // namespace kibitzer::cascadia

#pragma once

#include <optional>

#include "cascadia/coach/playouts.h"

namespace kibitzer::cascadia {

/// A token that a draft makes room for, and that its playouts go on to place.
struct Plan {
  Animal animal;
  Hex cell;
  int gain = 0;                           ///< the wildlife points that it would add right after the draft
  bool waiting = false;                   ///< whether its tile is laid already
  double share = 0;                       ///< of the playouts in which it gets there
  std::optional<double> otherShare = {};  ///< the same after the other move, if that is clearly less
};

/// The one that sets the draft apart most from the other move, or else the likeliest. Nothing if none is likely.
std::optional<Plan> planOf(const State& state, const Playouts& own, const Playouts& other);

}  // namespace kibitzer::cascadia

#pragma once

#include <algorithm>

#include "dots/graph/bounds.h"

namespace kibitzer::dots {

/// Boxes that a player can take one after another.
struct Capturable {
  int boxes = 0;
  /// How many of them can be left to the opponent, who must then move first in the rest: 2, 4 or none.
  int declinable = 0;

  /// The taker's margin, when the rest is worth `rest` to whoever moves first in it.
  template <class Value>
  Value worth(Value rest) const {
    const Value taken = static_cast<Value>(boxes) + rest;
    return declinable == 0 ? taken : std::max(taken, static_cast<Value>(boxes - 2 * declinable) - rest);
  }
  Bounds worth(Bounds rest) const {
    if (declinable == 0) return rest + boxes;
    // The worst rest for the taker is the one at which taking and declining are equal; values go in steps of two.
    return {worth(std::max(rest.low, std::min(rest.high, (rest.low & 1) - declinable))),
            std::max(worth(rest.low), worth(rest.high))};
  }
  /// The values of the rest, none beyond `limit` either way, that hold the taker to `most`. Empty if low > high.
  Bounds restHolding(int most, int limit) const {
    return {declinable == 0 ? -limit : std::max(-limit, boxes - 2 * declinable - most), std::min(limit, most - boxes)};
  }
};

/// A chain is opened so that it cannot be declined where that is possible: one of two boxes in the middle.
constexpr Capturable openedChain(int boxes) { return {boxes, boxes >= 3 ? 2 : 0}; }
constexpr Capturable openedLoop(int boxes) { return {boxes, 4}; }

}  // namespace kibitzer::dots

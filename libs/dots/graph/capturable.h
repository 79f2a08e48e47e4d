#pragma once

#include <algorithm>

#include "dots/graph/bounds.h"

namespace kibitzer::dots {

/// Boxes that a player can take one after another. What is left of the board after them is called the rest, and its
/// value is the margin of whoever moves first in it.
struct Capturable {
  int boxes = 0;
  /// How many of them can be left to the opponent, who must then move first in the rest: 2, 4 or none.
  int declinable = 0;

  /// The taker's margin: the better of taking all and declining.
  template <class Value>
  Value worth(Value rest) const {
    const Value takingAll = static_cast<Value>(boxes) + rest;
    return declinable == 0 ? takingAll : std::max(takingAll, static_cast<Value>(boxes - 2 * declinable) - rest);
  }
  Bounds worth(Bounds rest) const {
    if (declinable == 0) return rest + boxes;
    // The taker fares worst where taking all and declining are equal, and better on either side of that.
    const int worstRest = std::max(rest.low, std::min(rest.high, roundUpToParity(-declinable, rest.low)));
    return {worth(worstRest), std::max(worth(rest.low), worth(rest.high))};
  }
  /// The values of a rest of `restBoxes` boxes with which the taker's margin is at most `most`. There may be none.
  Bounds restValuesAtMost(int most, int restBoxes) const {
    const int low = declinable == 0 ? -restBoxes : std::max(-restBoxes, boxes - 2 * declinable - most);
    return {low, std::min(restBoxes, most - boxes)};
  }
};

/// Berlekamp's long chain, which can always be declined.
constexpr int kLongChain = 3;

/// A chain of two is opened in the middle, the hard-hearted handout, so that it cannot be declined.
constexpr Capturable openedChain(int boxes) { return {boxes, boxes >= kLongChain ? 2 : 0}; }
constexpr Capturable openedLoop(int boxes) { return {boxes, 4}; }

}  // namespace kibitzer::dots

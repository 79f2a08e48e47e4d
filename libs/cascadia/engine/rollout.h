#pragma once

#include <cstdint>

#include "cascadia/engine/aim.h"

namespace kibitzer::cascadia {

/// Where outcomes are averaged, the networks' own opinion counts for as much as this many futures.
constexpr double kPriorFutures = 6;

/// How a draft turned out in one imagined future.
struct Outcome {
  double base = 0;
  double merit = 0;
};

/// Tries a draft in imagined futures: the rivals' stand-ins take their turns, and the mover plays on without search.
struct Rollout {
  const State& state;
  const Outlook& outlook;
  const Rivals& rivals;
  const Aim& aim;
  int depth;  ///< the mover's further turns

  /// `value` is the networks' value of the draft.
  Outcome run(Drafter& drafter, const Move& draft, Value value, uint64_t future) const;
};

}  // namespace kibitzer::cascadia

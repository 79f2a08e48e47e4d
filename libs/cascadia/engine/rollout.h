#pragma once

#include <cstdint>

#include "cascadia/engine/objective.h"

namespace kibitzer::cascadia {

/// Where outcomes are averaged, the networks' own opinion counts for as much as this many futures.
constexpr double kPriorFutures = 6;

/// How a draft turned out in one imagined future.
struct Outcome {
  double base = 0;
  double utility = 0;
};

/// Tries a draft in imagined futures: the rivals' stand-ins take their turns, and the mover plays on without search.
struct Rollout {
  const State& state;
  const SeatContext& context;
  const OpponentModel& rivals;
  const Objective& objective;
  int depth;  ///< the mover's further turns

  /// `value` is the networks' value of the draft.
  Outcome run(Evaluator& evaluator, const Move& draft, Value value, uint64_t future) const;
};

}  // namespace kibitzer::cascadia

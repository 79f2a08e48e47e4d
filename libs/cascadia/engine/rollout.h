#pragma once

#include <cstdint>

#include "cascadia/engine/objective.h"

namespace kibitzer::cascadia {

/// Where outcomes are averaged, the evaluator's own value counts for as much as this many futures.
constexpr double kPriorFutures = 6;

/// How a draft turned out in one sampled future.
struct Outcome {
  double base = 0;
  double utility = 0;
};

/// Tries a draft in sampled futures: the opponent model takes the rivals' turns, and the mover plays on without search.
struct Rollout {
  const State& state;
  const OpponentModel& rivals;
  const Objective& objective;
  int depth;  ///< the mover's further turns

  /// `value` is the evaluator's value of the draft, and `state` is its root.
  Outcome run(Evaluator& evaluator, const Move& draft, Value value, uint64_t future) const;
};

}  // namespace kibitzer::cascadia

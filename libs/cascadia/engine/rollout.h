#pragma once

#include <cstdint>

#include "cascadia/engine/opponent_model.h"

namespace kibitzer::cascadia {

/// How a move turned out in one sampled future: its value, and then the value after each further turn of the mover's.
using Trajectory = FixedVector<Value, kTurns>;

/// Tries a move in sampled futures: the opponent model takes the rivals' turns, and the mover plays on without search.
struct Rollout {
  const State& state;  ///< the evaluator's root
  const OpponentModel& rivals;

  /// Goes on for `depth` turns, which the mover must have left. `value` is the evaluator's value of the move. For a
  /// clear or a wipe that is already the mean over its draws, so their luck is taken out of the trajectory.
  /// `last`, if given, gets the mover's seat after the last of those turns.
  Trajectory run(Evaluator& evaluator, const Move& move, Value value, int depth, uint64_t future,
                 Seat* last = nullptr) const;
};

}  // namespace kibitzer::cascadia

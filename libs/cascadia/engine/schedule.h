#pragma once

#include <array>
#include <deque>

#include "cascadia/rules/rules.h"

namespace kibitzer::cascadia {

/// The stages through which the search takes each move, and what is known of a move after each. Later stages have more
/// futures and longer rollouts.
///
/// A move is truly worth the evaluator's value plus, for each turn ahead, the mean change in the value during that
/// turn: its temporal difference. Rollouts measure those with noise. They are taken to be jointly normal, and like
/// those of the next turn, so that a few turns also tell of the turns beyond.
class Schedule {
 public:
  /// By the turn ahead, from 0 for the mover's next.
  using PerTurn = std::array<double, kTurns>;

  struct Stage {
    int firstFuture = 0;
    int futures = 0;
    int depth = 0;
    // The rest counts the earlier stages too.
    double turnsPlayed = 0;
    PerTurn samples{};
    /// The best estimate of a move's correction is the sum of these times its mean temporal differences.
    PerTurn weights{};
    double gapVariance = 0;  ///< of what is still unknown of the gap between two moves
    double valueError = 0;   ///< the standard error of one move's own value
  };

  /// `turnsAhead` is how many turns the mover has after this one.
  explicit Schedule(int turnsAhead);

  /// Stage 0 has no futures. The reference stays valid.
  const Stage& stage(int number) const;

 private:
  void estimate(Stage& stage) const;

  int turnsAhead_;
  PerTurn shares_{};  ///< the covariance of each turn's temporal difference with the whole correction
  mutable std::deque<Stage> stages_;
};

}  // namespace kibitzer::cascadia

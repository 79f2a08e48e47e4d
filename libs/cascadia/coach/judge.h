#pragma once

#include <optional>

#include "cascadia/engine/search.h"
#include "game/coach.h"

namespace kibitzer::cascadia {

/// Most clears and wipes are weighed by the model alone, since the search tries only the best few.
constexpr double kReplacementNoise = 0.6;

/// One move against the engine's, in the mover's expected final points.
struct Assessment {
  Move best;
  double expected = 0;  ///< after the move that was played
  double loss = 0;
  double lossOfBase = 0;
  double lossOfLead = 0;  ///< counts what the moves take from the rivals too, or from the chance of passing
  double noise = 0;
  bool exact = false;
  bool changesResult = false;
  bool toPass = false;  ///< whether a scenario is played for, in which points alone decide no grade
  uint64_t examined = 0;

  /// The part of the loss that the move does not make up for at the rivals' cost. In a scenario, all that it
  /// loses of its lead.
  double fault() const { return toPass ? std::max(lossOfLead, 0.0) : std::min(loss, std::max(lossOfLead, 0.0)); }
  Grade grade() const;
  double accuracy() const;
};

/// Judges moves on what their player could know: it is handed a State, and never what was drawn next. Each thread
/// needs its own.
class MoveJudge {
 public:
  MoveJudge() : engine_(Model::shipped()), evaluator_(Model::shipped()->newEvaluator()) {}

  /// Half of the effort finds the best move, and half measures the loss in other futures, so that the luck which made
  /// that move look best is not counted. Without a move it judges the engine's own.
  Assessment assess(const State& state, const std::optional<Move>& played, const Effort& effort);
  /// What a seat that is not to move can expect, by playing on to its turn without search.
  double expectation(const State& state, int seat, const Effort& effort);

  Engine& engine() { return engine_; }
  Evaluator& evaluator() { return *evaluator_; }

 private:
  Engine engine_;
  std::unique_ptr<Evaluator> evaluator_;
};

/// The effort for one of the searches that make up a judgement, with futures of its own. The caller gives it a limit.
Effort partOf(const Effort& whole, int number);

/// A seat's score as the boards stand: the total, or with `Goal::Base` the base score.
int scoreFor(const State& state, int seat, Goal goal);

}  // namespace kibitzer::cascadia

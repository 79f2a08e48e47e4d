#include "cascadia/engine/rollout.h"

#include "cascadia/engine/sampling.h"

namespace kibitzer::cascadia {
namespace {

/// The share of what remains of an outcome that each turn's value takes; the last turn's takes the rest. The early
/// values see less, but hold less luck.
constexpr double kEarlyShare = 0.1;

}  // namespace

Outcome Rollout::run(Evaluator& evaluator, const Move& draft, Value value, uint64_t future) const {
  Seat seat = state.mover();
  Table table = state.table;
  Move move = draft;
  Outcome outcome;
  double rest = 1;
  int turn = 0;
  const auto count = [&](double share) {
    outcome.base += share * value.base;
    outcome.utility += share * objective.utility(draft, value, turn);
    rest -= share;
  };
  for (; turn < depth && lastsARound(table); ++turn) {
    seat.place(move, table);
    if (!move.spot) ++table.bag[table.tokens[move.tokenSlot]];
    SampledChance refilling(deriveSeed(future, turn, kMaxPlayers));
    table.refill(move.tileSlot, move.tokenSlot, state.solo(), refilling);
    rivals.playRound(table, turn, future);

    evaluator.setPosition(seat, table, context);
    bool cleared = false;
    for (int step = 1; const std::optional<Move> replacement = evaluator.replacementToMake(cleared, kRolloutWidth);
         ++step) {
      const bool clear = replacement->kind == Move::Kind::Clear;
      SampledChance replacing(deriveSeed(future, turn, kMaxPlayers + step));
      table.replace(replacedSlots(*replacement, table), replacing);
      cleared |= clear;
      seat.nature -= clear ? 0 : 1;
      evaluator.setPosition(seat, table, context);
    }
    const std::optional<ValuedDraft> best = evaluator.bestDraft(kRolloutWidth);
    if (turn > 0) count(rest * kEarlyShare);
    if (!best) {
      value.base -= kPointsPerTurn;
      break;
    }
    value = best->value;
    move = evaluator.estimator().moveOf(best->candidate);
  }
  count(rest);
  return outcome;
}

}  // namespace kibitzer::cascadia

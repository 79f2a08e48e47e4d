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
  for (; turn < depth && lastsARound(table, state.players); ++turn) {
    seat.place(move, table);
    if (!move.spot) ++table.bag[table.tokens[move.tokenSlot]];
    SampledChance refilling(moverSeed(future, turn, 0));
    table.refill(move.tileSlot, move.tokenSlot, state.solo(), refilling);
    rivals.playRound(table, turn, future);

    evaluator.setTurn(state.turn, seat, table);
    bool cleared = false;
    for (int step = 1; const std::optional<Move> replacement = evaluator.replacementToMake(cleared, Breadth::Rollout);
         ++step) {
      const bool clear = replacement->kind == Move::Kind::Clear;
      SampledChance replacing(moverSeed(future, turn, step));
      table.replace(replacedSlots(*replacement, table), replacing);
      cleared |= clear;
      seat.nature -= clear ? 0 : 1;
      evaluator.setTurn(state.turn, seat, table);
    }
    const std::optional<ValuedDraft> best = evaluator.bestDraft(Breadth::Rollout);
    if (turn > 0) count(rest * kEarlyShare);
    if (!best) {
      value.base -= kPointsPerTurn;
      break;
    }
    value = best->value;
    move = best->move;
  }
  count(rest);
  return outcome;
}

}  // namespace kibitzer::cascadia

#include "cascadia/engine/table_rollout.h"

#include "cascadia/engine/brute.h"
#include "cascadia/engine/policy.h"
#include "cascadia/engine/sampling.h"
#include "cascadia/rules/scoring.h"

namespace kibitzer::cascadia {

void playOn(Evaluator& evaluator, State& state, int turns, uint64_t future, Standings& standings) {
  for (int turn = 0; turn < turns && !state.over(); ++turn) {
    const int number = state.turn;
    Seat& seat = state.seats[number];
    const auto chanceAt = [&](int step) { return SampledChance(moverSeed(future, turn, step)); };
    const std::optional<ValuedDraft> draft =
        prepareDraft(evaluator, number, seat, state.table, state.cleared, Breadth::Rollout, chanceAt);
    const Move move = draft ? draft->move : bruteChoice(state, future).best.move;
    // A typed position may not have enough left to draw.
    if (state.table.unseen.size() >= (state.solo() ? 2 : 1) && bagSize(state.table.bag) >= 2) {
      SampledChance chance = chanceAt(0);
      state.play(move, chance);
    } else {
      state.playAtSeat(move);
    }
    standings.turnsLeft[number] = seat.turnsLeft();
    standings.values[number] = draft ? draft->value
                                     : Value{static_cast<float>(scoreSeat(state.rules, seat).base()) +
                                             kPointsPerTurn * static_cast<float>(seat.turnsLeft())};
    if (turn + 1 < turns) evaluator.showBoard(number, seat.board);
  }
}

Standings standingsOf(const State& state) {
  Standings standings{state.players};
  const Scores scores = scoreAll(state);
  for (int seat = 0; seat < state.players; ++seat)
    standings.values[seat] = {static_cast<float>(scores[seat].base()), bonusMargin(state, scores, seat)};
  return standings;
}

}  // namespace kibitzer::cascadia

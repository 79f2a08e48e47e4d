#include "cascadia/coach/plan.h"

#include <algorithm>

#include "cascadia/rules/gains.h"

namespace kibitzer::cascadia {
namespace {

constexpr int kLeastGainOfAPlan = 2;
constexpr double kLeastShare = 0.35;
constexpr double kLeastGapInShares = 0.25;

double shareWith(const Playouts& playouts, Animal animal, Hex cell) {
  const auto count = std::ranges::count_if(playouts.ends, [&](const Seat& seat) {
    const int tile = seat.board.find(cell);
    return tile != Board::kNone && seat.board.token(tile) == animal;
  });
  return static_cast<double>(count) / static_cast<double>(playouts.ends.size());
}

}  // namespace

std::optional<Plan> planOf(const State& state, const Playouts& own, const Playouts& other) {
  if (own.ends.empty() || own.move.kind != Move::Kind::Draft) return std::nullopt;
  Seat seat = state.mover();
  seat.place(own.move, state.table);
  const Board& board = seat.board;
  TokenGains gains(state.rules, board);
  std::optional<Plan> best;
  double highest = 0;
  const auto offer = [&](Animal animal, Hex cell, int gain, bool waiting) {
    if (gain < kLeastGainOfAPlan) return;
    Plan plan{animal, cell, gain, waiting, shareWith(own, animal, cell)};
    // A token that the other move places there at once is not what this one adds.
    if (plan.share < kLeastShare || (other.move.spot == cell && state.table.tokens[other.move.tokenSlot] == animal))
      return;
    const double elsewhere = other.ends.empty() ? plan.share : shareWith(other, animal, cell);
    if (plan.share - elsewhere >= kLeastGapInShares) plan.otherShare = elsewhere;
    const bool byThisDraft =
        cell == own.move.cell || (own.move.spot && animal == state.table.tokens[own.move.tokenSlot]);
    const double appeal = gain * (plan.otherShare ? plan.share - elsewhere : byThisDraft ? 0.1 * plan.share : 0);
    if (appeal <= highest) return;
    highest = appeal;
    best = plan;
  };
  const Rim rim = rimOf(board);
  for (const Animal animal : kAnimals) {
    if (countBits(board.tokens()[animal]) >= state.rules.box->tokensPerAnimal) continue;
    for (const int tile : EachBit(board.freeFor(animal)))
      offer(animal, board.place(tile), gains.gain(animal, {board, tile}), true);
    for (const Site& site : rim) offer(animal, site.cell, gains.gain(animal, {board, site}), false);
  }
  return best;
}

}  // namespace kibitzer::cascadia

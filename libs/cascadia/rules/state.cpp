#include "cascadia/rules/state.h"

#include <algorithm>
#include <cassert>
#include <span>

#include "core/random.h"

namespace kibitzer::cascadia {
namespace {

std::span<const Seat> seated(const State& state) { return std::span(state.seats).first(state.players); }

}  // namespace

void Seat::place(const Move& move, const Table& table) {
  board.lay(move.cell, {table.tiles[move.tileSlot], move.rotation});
  if (move.split()) --nature;
  if (!move.spot) return;
  const int tile = board.find(*move.spot);
  board.put(tile, table.tokens[move.tokenSlot]);
  if (board.tile(tile).tile.keystone()) ++nature;
}

State State::dealt(const Rules& rules, int players, uint64_t dealSeed) {
  assert(players >= 1 && players <= rules.box->mostPlayers);
  State state;
  state.setRules(rules);
  state.players = players;
  FixedVector<const Starter*, kMaxStarters> starters;
  for (const Starter& starter : rules.box->starters) starters.push_back(&starter);
  std::span shuffled(starters.begin(), starters.end());
  Random(dealSeed).shuffle(shuffled);
  for (int seat = 0; seat < players; ++seat) state.seats[seat].board = Board::withStarter(*starters[seat]);
  DealtChance chance(dealSeed, -1, 0);
  state.table.layOut(chance);
  return state;
}

bool State::allKnown() const { return std::ranges::all_of(seated(*this), &Seat::known); }

bool State::corridorsKnown() const {
  return std::ranges::all_of(seated(*this), [](const Seat& seat) { return seat.known || seat.corridors; });
}

bool State::over() const {
  return std::ranges::all_of(seated(*this), [](const Seat& seat) { return seat.turnsLeft() == 0; });
}

int State::turnsTaken() const {
  int turns = 0;
  for (const Seat& seat : seated(*this)) turns += seat.known ? seat.turnsTaken() : 0;
  return turns;
}

void State::playAtSeat(const Move& move) {
  Seat& seat = seats[turn];
  switch (move.kind) {
    case Move::Kind::Clear:
      cleared = true;
      return;
    case Move::Kind::Wipe:
      --seat.nature;
      return;
    case Move::Kind::Pass:
      ++seat.passes;
      break;
    case Move::Kind::Draft:
      seat.place(move, table);
      break;
  }
  cleared = false;
  do turn = turn + 1 == players ? 0 : turn + 1;
  while (mover().turnsLeft() == 0 && !over());
}

void State::play(const Move& move, Chance& chance) {
  assert(table.box == rules.box);
  playAtSeat(move);
  if (!move.endsTurn()) return table.replace(replacedSlots(move, table), chance);
  if (!move.spot) ++table.bag[table.tokens[move.tokenSlot]];
  if (mover().turnsLeft() > 0) table.refill(move.tileSlot, move.tokenSlot, solo(), chance);
}

}  // namespace kibitzer::cascadia

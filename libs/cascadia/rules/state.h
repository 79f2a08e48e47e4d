#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "cascadia/rules/board.h"
#include "cascadia/rules/chance.h"
#include "cascadia/rules/move.h"
#include "cascadia/rules/rules.h"
#include "cascadia/rules/table.h"

namespace kibitzer::cascadia {

struct Seat {
  Board board;
  int nature = 0;
  int passes = 0;          ///< turns lost under the strict rules
  bool known = true;       ///< false for an opponent whose board was left out
  bool hasStarter = true;  ///< the board's first three tiles are one of the five starters
  /// Of a board that was left out, the largest corridors, if they were given for the sake of the bonuses.
  std::optional<PerTerrain<int>> corridors = std::nullopt;

  const PerTerrain<int>& largestCorridors() const { return corridors ? *corridors : board.largestCorridors(); }
  int turnsTaken() const { return board.size() - kStarterSize + passes; }
  /// None for a board that was left out.
  int turnsLeft() const { return known && turnsTaken() < kTurns ? kTurns - turnsTaken() : 0; }

  /// Does to this seat what a legal draft from the table does.
  void place(const Move& move, const Table& table);
};

/// The slots whose tokens a clear or a wipe replaces.
inline unsigned replacedSlots(const Move& move, const Table& table) {
  return move.kind == Move::Kind::Clear ? table.threeOfAKind() : move.wiped;
}

/// Everything that the players at the table can know.
struct State {
  Rules rules;
  int scenario = 0;  ///< none
  int players = 1;
  int turn = 0;             ///< the seat to move
  bool cleared = false;     ///< three of a kind were replaced this turn
  Table table{*rules.box};  ///< once the game is over its market means nothing
  std::array<Seat, kMaxPlayers> seats;

  /// Sets the rules, and puts every piece of their box back.
  void setRules(const Rules& chosen) {
    rules = chosen;
    table = Table(*chosen.box);
  }

  /// The start of a game: starters and market as the deal has them.
  static State dealt(const Rules& rules, int players, uint64_t dealSeed);

  const Seat& mover() const { return seats[turn]; }
  bool solo() const { return players == 1; }
  bool allKnown() const;
  /// Whether the bonuses can be counted.
  bool corridorsKnown() const;
  /// Whether every known seat has had all its turns.
  bool over() const;
  /// The turns finished by all known seats.
  int turnsTaken() const;

  /// Plays a legal move. Seats with no turns left are skipped, and the move that ends the game draws nothing.
  void play(const Move& move, Chance& chance);
  /// The part of `play` that leaves the market and the bag alone.
  void playAtSeat(const Move& move);
};

}  // namespace kibitzer::cascadia

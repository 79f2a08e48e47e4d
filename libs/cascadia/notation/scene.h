#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "cascadia/notation/cells.h"
#include "cascadia/rules/state.h"

namespace kibitzer::cascadia {

/// What a quick score gives in place of a board's tiles. Its seat is not `known`, and its board holds only tokens.
struct QuickScore {
  PerTerrain<std::optional<int>> corridors{};    ///< the size of the largest of each terrain
  std::optional<int> tokenCount = std::nullopt;  ///< how many tokens the real board has
};

struct SeatNotes {
  std::string name;  ///< empty if none was given
  CellNames cells;
  Board::Cells assumed = 0;  ///< tiles typed without their animals: any that they show are a guess
  bool natureGiven = true;
  std::optional<QuickScore> quick = std::nullopt;
};

/// A position as a file has it: the state, and what matters to people but not to a search.
struct Scene {
  State state;
  std::array<SeatNotes, kMaxPlayers> notes{};
  bool hasMarket = true;  ///< a file that is only scored needs none
  std::vector<Tile> discardedTiles{};
  Bag discardedTokens{};
  /// Where there is no whole market: the slots whose tile, and whose token, the file does give.
  unsigned givenTiles = 0;
  unsigned givenTokens = 0;
  bool playersGiven = true;  ///< false for a lone board that does not say how many play. It is played on as solo
  bool cardsGiven = true;

  std::string playerName(int seat) const {
    return notes[seat].name.empty() ? "Player " + std::to_string(seat + 1) : notes[seat].name;
  }
  /// Whether the seat has a board to score, whole or quick.
  bool isScored(int seat) const { return state.seats[seat].known || notes[seat].quick; }
  CellNames moverCells() const { return notes[state.turn].cells; }
  bool showsMarket() const { return hasMarket && !state.over(); }
};

}  // namespace kibitzer::cascadia

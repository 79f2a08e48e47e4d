#include "dots/format/turn.h"

namespace kibitzer::dots {

std::optional<int> turnFromPicture(const Board& board) {
  if (board.over()) return 0;
  const Grid& grid = board.grid();
  const auto ownerOf = [&](int box) { return box == Grid::kOutside ? Board::kNobody : board.owner(box); };
  bool mayHaveDoubleCross = false;
  bool mayHaveEndedTurn = board.linesLeft() == grid.lines();
  for (int dot = 0; dot < grid.dots(); ++dot) {
    for (const Line line : {Line::rightOf(dot), Line::below(dot)}) {
      const bool onBoard = line.vertical() ? grid.rowOf(dot) < grid.rows : grid.columnOf(dot) < grid.columns;
      if (!onBoard || board.isOpen(line)) continue;
      const auto [before, after] = grid.boxesBeside(line);
      if (ownerOf(before) != ownerOf(after)) continue;
      (ownerOf(before) == Board::kNobody ? mayHaveEndedTurn : mayHaveDoubleCross) = true;
    }
  }
  // If every line borders a closed box, the last one closed a box, and whoever drew it moves again.
  for (int player = 0; player < board.players() && !mayHaveEndedTurn; ++player) {
    if (board.score(player) == grid.boxes() - board.boxesLeft()) return player;
  }
  // One line may have closed two neighbouring boxes of one player, and the count cannot tell whether it did.
  if (mayHaveDoubleCross) return std::nullopt;
  const int counted = board.turnsByCounting() % board.players();
  return mayHaveEndedTurn || board.score(counted) > 0 ? std::optional(counted) : std::nullopt;
}

}  // namespace kibitzer::dots

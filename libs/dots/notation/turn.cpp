#include "dots/notation/turn.h"

namespace kibitzer::dots {
namespace {

bool everyLineBordersClosedBox(const Board& board) {
  const Grid& grid = board.grid();
  const auto isClosed = [&](int box) { return box != Grid::kOutside && board.owner(box) != Board::kNobody; };
  for (int dot = 0; dot < grid.dots(); ++dot) {
    for (const Line line : {Line::rightOf(dot), Line::below(dot)}) {
      const bool onBoard = line.vertical() ? grid.rowOf(dot) < grid.rows : grid.columnOf(dot) < grid.columns;
      if (!onBoard || board.isOpen(line)) continue;
      const auto [before, after] = grid.boxesBeside(line);
      if (!isClosed(before) && !isClosed(after)) return false;
    }
  }
  return true;
}

/// One line can have taken two boxes only where neighbours have the same owner.
bool mayHaveDoubleCross(const Board& board) {
  const Grid& grid = board.grid();
  for (int box = 0; box < grid.dots(); ++box) {
    if (board.owner(box) == Board::kNobody) continue;
    for (const int neighbour : {box + 1, box + grid.stride()}) {
      if (board.owner(neighbour) == board.owner(box)) return true;
    }
  }
  return false;
}

}  // namespace

std::optional<int> turnIfFirstPlayerBegan(const Board& board) {
  if (board.over() || mayHaveDoubleCross(board)) return turnFromPicture(board);
  return board.turnsByCounting() % board.players();
}

std::optional<int> turnFromPicture(const Board& board) {
  if (board.over()) return 0;
  // Until a box has an owner, the players are told apart only by their order.
  const int taken = board.grid().boxes() - board.boxesLeft();
  if (taken == 0) return board.turnsByCounting() % board.players();
  // After that, counting fails: the picture shows neither whether A began nor which line took two boxes at once. But
  // if the last line must have closed a box, whoever drew it moves again.
  for (int player = 0; player < board.players(); ++player) {
    if (board.score(player) == taken && everyLineBordersClosedBox(board)) return player;
  }
  return std::nullopt;
}

}  // namespace kibitzer::dots

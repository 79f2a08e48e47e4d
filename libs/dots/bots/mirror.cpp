#include "dots/bots/simple.h"
#include "dots/graph/choices.h"
#include "dots/position.h"
#include "dots/view/advice.h"

namespace kibitzer::dots {
namespace {

/// The line that a half turn of the board puts in its place.
Line opposite(const Grid& grid, Line line) {
  const int far = grid.farDot(line);
  const int dot = grid.dotAt(grid.rows - grid.rowOf(far), grid.columns - grid.columnOf(far));
  return line.vertical() ? Line::below(dot) : Line::rightOf(dot);
}

}  // namespace

Advice adviseByMirror(const Position& position, const Effort& effort) {
  const Board& board = boardOf(position);
  const std::vector<Line>& played = dynamic_cast<const DotsPosition&>(position).record().moves;
  if (!played.empty() && board.isOpen(opposite(board.grid(), played.back())))
    return adviceFor(board, opposite(board.grid(), played.back()), effort);
  for (const Line line : board.openLines()) {
    if (!board.isOpen(opposite(board.grid(), line))) return adviceFor(board, line, effort);
  }
  Random random = randomFor(board, effort);
  return adviceFor(board, greedyLine(board, random), effort);
}

}  // namespace kibitzer::dots

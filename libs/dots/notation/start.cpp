#include "dots/notation/start.h"

#include "text/values.h"

namespace kibitzer::dots {

Start drawStart(const text::Line& key, Board& board) {
  const auto start = static_cast<Start>(text::readChoice(key, kStartNames));
  if (start == Start::Empty) return start;
  const Grid& grid = board.grid();
  const bool wholeBorder = start == Start::Swedish;
  if (wholeBorder && grid.boxes() == 1) throw InputError(Message("dots_file.swedish_one_box"), key.number);
  for (int row = 0; row < grid.rows; ++row) {
    board.draw(Line::below(grid.dotAt(row, 0)));
    if (wholeBorder) board.draw(Line::below(grid.dotAt(row, grid.columns)));
  }
  for (int column = 0; column < grid.columns; ++column) {
    board.draw(Line::rightOf(grid.dotAt(grid.rows, column)));
    if (wholeBorder) board.draw(Line::rightOf(grid.dotAt(0, column)));
  }
  return start;
}

}  // namespace kibitzer::dots

#include "dots/graph/choices.h"

#include "dots/graph/from_board.h"

namespace kibitzer::dots {
namespace {

LineList closingLines(const Board& board) {
  LineList lines;
  board.lineKinds().closing.appendTo(lines);
  return lines;
}

int declinable(Board board) { return takeAll(board).declinable; }

}  // namespace

std::optional<Line> freeCapture(const Board& board) {
  const LineList closing = closingLines(board);
  if (closing.empty()) return std::nullopt;
  const int before = declinable(board);
  for (const Line line : closing) {
    Board after = board;
    after.play(line);
    if (declinable(after) == before) return line;
  }
  return std::nullopt;
}

std::vector<Line> sensibleLines(const Board& board) {
  if (const auto line = freeCapture(board)) return {*line};
  std::vector<Line> lines;
  const LineList closing = closingLines(board);
  if (closing.empty()) {
    for (const Run& run : runsOf(board)) lines.push_back(run.opening());
    return lines;
  }
  // Only the two or four boxes that can be declined are left on offer.
  const Line taking = closing[0];
  lines.push_back(taking);
  for (const int box : board.grid().boxesBeside(taking)) {
    if (box == Grid::kOutside || board.openSides(box) != 2) continue;
    for (const Line side : board.grid().sidesOf(box)) {
      if (side != taking && board.isOpen(side)) lines.push_back(side);
    }
  }
  return lines;
}

}  // namespace kibitzer::dots

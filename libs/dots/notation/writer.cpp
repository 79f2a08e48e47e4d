#include "dots/notation/writer.h"

#include <fmt/core.h>

#include "dots/notation/notation.h"

namespace kibitzer::dots {
namespace {

std::string filePicture(const Board& board) {
  const Grid& grid = board.grid();
  std::string text;
  for (int row = 0; row <= grid.rows; ++row) {
    std::string dots;
    std::string boxes;
    for (int dot = grid.dotAt(row, 0); dot <= grid.dotAt(row, grid.columns); ++dot) {
      dots += board.isOpen(Line::rightOf(dot)) ? "+  " : "+--";
      boxes += board.isOpen(Line::below(dot)) ? ' ' : '|';
      boxes += {board.owner(dot) == Board::kNobody ? ' ' : playerLetter(board.owner(dot)), ' '};
    }
    text += dots.substr(0, dots.rfind('+') + 1) + '\n';
    if (row < grid.rows) text += boxes.substr(0, boxes.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

}  // namespace

std::string writeRecord(const Record& record) {
  const Board& start = record.start;
  const Grid& grid = start.grid();
  std::string text = fmt::format("game: dots\nsize: {}\nplayers: {}\n", sizeName(grid), start.players());
  const bool pictured = start.linesLeft() < grid.lines();
  if (!record.turnUnknown && (pictured || start.turn() != 0)) text += fmt::format("turn: {}\n", start.turn() + 1);
  if (pictured) text += filePicture(start);
  if (record.moves.empty()) return text;
  text += "moves:";
  for (const Line line : record.moves) text += ' ' + lineName(grid, line);
  return text + '\n';
}

}  // namespace kibitzer::dots

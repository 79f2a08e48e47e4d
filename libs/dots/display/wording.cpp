#include "dots/display/wording.h"

#include <fmt/core.h>

#include <cstdlib>

#include "dots/graph/from_board.h"
#include "dots/notation/notation.h"

namespace kibitzer::dots {
namespace {

std::string_view sideName(Line line, bool boxIsAfter) {
  if (line.vertical()) return boxIsAfter ? "left" : "right";
  return boxIsAfter ? "top" : "bottom";
}

std::string outcome(int margin) {
  return margin == 0 ? "ties" : fmt::format("{} by {}", margin > 0 ? "wins" : "loses", std::abs(margin));
}

}  // namespace

std::string describeLine(const Board& board, Line line, Notation notation) {
  const Grid& grid = board.grid();
  const auto [before, after] = grid.boxesBeside(line);
  // The box that the line closes is the one to name, if there is one.
  const bool closesBefore = before != Grid::kOutside && board.openSides(before) == 1;
  const int box = after == Grid::kOutside || closesBefore ? before : after;
  if (notation == Notation::Golem) {
    return fmt::format("draw the line {} through {}, the {} side of the box at {}", line.vertical() ? "down" : "across",
                       lineName(grid, line, notation), sideName(line, box == after), boxName(grid, box, notation));
  }
  return fmt::format("draw the line from {} {} to {}, the {} side of the box in row {}, column {}",
                     dotName(grid, line.dot()), line.vertical() ? "down" : "across", dotName(grid, grid.farDot(line)),
                     sideName(line, box == after), grid.rowOf(box) + 1, grid.columnOf(box) + 1);
}

std::string lineEffect(const Board& board, Line line) {
  if (const int closed = board.boxesClosedBy(line); closed > 0) {
    return fmt::format("Completes {} and {}.", closed == 1 ? "a box" : "two boxes",
                       board.linesLeft() == 1 ? "ends the game" : "moves again");
  }
  const int offered = board.boxesBesideWith(line, 2);
  if (offered == 0) return "Safe: it is no box's third side.";
  return fmt::format("Draws the third side of {}.", offered == 1 ? "a box" : "two boxes");
}

std::string linePurpose(const Board& board, Line line) {
  if (board.boxesClosedBy(line) > 0) return lineEffect(board, line);
  if (board.lineKinds().closing.size() > 0) return "Declines the boxes on offer, and passes the turn.";
  const int boxes = runLength(board, line);
  if (boxes == 0) return lineEffect(board, line);
  if (boxes == 1) return "Gives away one box.";
  if (boxes > 2) return fmt::format("Opens a run of {} boxes, which can be declined.", boxes);
  return board.boxesBesideWith(line, 2) == 2 ? "Gives away two boxes, so that they cannot be declined."
                                             : "Offers two boxes, which can be declined.";
}

std::string provedMarginInWords(ValueKind kind, double margin) {
  const std::string_view when = kind == ValueKind::Exact     ? "With best play"
                                : kind == ValueKind::AtLeast ? "At worst"
                                                             : "At best";
  return fmt::format("{} it {}.", when, outcome(static_cast<int>(margin)));
}

}  // namespace kibitzer::dots

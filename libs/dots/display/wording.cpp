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

Message lineEffect(const Board& board, Line line) {
  if (const int closed = board.boxesClosedBy(line); closed > 0)
    return Message(board.linesLeft() == 1 ? "trace.line.ends" : "trace.line.completes", {{"count", closed}});
  const int offered = board.boxesBesideWith(line, 2);
  return offered == 0 ? Message("trace.line.safe") : Message("trace.line.offers", {{"count", offered}});
}

std::string linePurpose(const Board& board, Line line) {
  if (board.boxesClosedBy(line) > 0) return lineEffect(board, line).text(kEnglish);
  if (board.lineKinds().closing.size() > 0) return "Declines the boxes on offer, and passes the turn.";
  const int boxes = runLength(board, line);
  if (boxes == 0) return lineEffect(board, line).text(kEnglish);
  if (boxes == 1) return "Gives away one box.";
  if (boxes > 2) return fmt::format("Opens a run of {} boxes, which can be declined.", boxes);
  return board.boxesBesideWith(line, 2) == 2 ? "Gives away two boxes, so that they cannot be declined."
                                             : "Offers two boxes, which can be declined.";
}

Message provedMarginInWords(ValueKind kind, int margin) {
  const std::string code = kind == ValueKind::Exact     ? "dots.reason.exactly."
                           : kind == ValueKind::AtLeast ? "dots.reason.at_worst."
                                                        : "dots.reason.at_best.";
  return Message(code + (margin > 0 ? "wins" : margin < 0 ? "loses" : "ties"), {{"count", std::abs(margin)}});
}

}  // namespace kibitzer::dots

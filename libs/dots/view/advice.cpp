#include "dots/view/advice.h"

#include <fmt/core.h>

#include <cmath>
#include <cstdlib>

#include "dots/graph/settle.h"
#include "dots/notation/notation.h"

namespace kibitzer::dots {
namespace {

std::string outcome(int margin) {
  return margin == 0 ? "ties" : fmt::format("{} by {}", margin > 0 ? "wins" : "loses", std::abs(margin));
}

/// What a line does in the terms of chains, with what it gives away.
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

}  // namespace

std::string lineEffect(const Board& board, Line line) {
  if (const int closed = board.boxesClosedBy(line); closed > 0) {
    return fmt::format("Completes {} and {}.", closed == 1 ? "a box" : "two boxes",
                       board.linesLeft() == 1 ? "ends the game" : "moves again");
  }
  const int offered = board.boxesBesideWith(line, 2);
  if (offered == 0) return "Safe: it is no box's third side.";
  return fmt::format("Draws the third side of {}.", offered == 1 ? "a box" : "two boxes");
}

std::string promiseInWords(ValueKind kind, double margin) {
  const std::string_view when = kind == ValueKind::Exact     ? "With best play"
                                : kind == ValueKind::AtLeast ? "At worst"
                                                             : "At best";
  return fmt::format("{} it {}.", when, outcome(static_cast<int>(margin)));
}

RatedMove rateLine(const Board& board, Line line, double margin, ValueKind kind, const Effort& effort) {
  RatedMove rated;
  rated.move = lineName(board.grid(), line);
  rated.value = std::round(100 * margin) / 100;
  rated.kind = kind;
  if (!effort.explain) return rated;
  rated.reason = linePurpose(board, line);
  if (kind != ValueKind::Estimate) rated.reason += ' ' + promiseInWords(kind, margin);
  return rated;
}

RatedMove rateAtOnce(const Board& board, Line line, const Effort& effort) {
  RatedMove rated;
  rated.move = lineName(board.grid(), line);
  rated.value = board.boxesClosedBy(line);
  if (effort.explain) rated.reason = lineEffect(board, line);
  return rated;
}

Advice adviceFor(const Board& board, Line choice, const Effort& effort) {
  Advice advice;
  advice.examined = board.linesLeft();
  advice.moves.push_back(rateAtOnce(board, choice, effort));
  if (effort.moves == 1) return advice;
  for (const Line line : board.openLines()) {
    if (line != choice && std::ssize(advice.moves) < effort.moves) {
      advice.moves.push_back(rateAtOnce(board, line, effort));
    }
  }
  return advice;
}

}  // namespace kibitzer::dots

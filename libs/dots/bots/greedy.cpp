#include <fmt/format.h>

#include "dots/bots/simple.h"
#include "dots/display/wording.h"
#include "dots/graph/choices.h"
#include "dots/notation/notation.h"
#include "dots/position.h"
#include "dots/view/advice.h"

namespace kibitzer::dots {
namespace {

void trace(const Position& position, Line choice, const Effort& effort) {
  const Board& board = boardOf(position);
  const LineKinds kinds = board.lineKinds();
  const auto rank = [&](Line line) { return kinds.closing.contains(line) ? 0 : kinds.safe.contains(line) ? 1 : 2; };
  effort.trace({"candidate set", "", fmt::format("The {} lines of the board.", board.grid().lines())});
  effort.trace({"feasibility", "", fmt::format("A line must not be drawn yet, which leaves {}.", board.linesLeft())});
  effort.trace({"objective", "", "The most boxes, judged by this line alone."});
  effort.trace({"selection", "", "A line that completes a box, else a safe line, else any."});
  int kept = 0;
  for (const Line line : board.openLines()) {
    const bool keep = rank(line) == rank(choice);
    kept += keep ? 1 : 0;
    const char* decision = keep ? "Kept." : rank(choice) == 0 ? "Dropped: it takes nothing." : "Dropped: not safe.";
    effort.trace({"selection", lineName(board.grid(), line), fmt::format("{} {}", decision, lineEffect(board, line))});
  }
  const std::string name = lineName(board.grid(), choice);
  effort.trace({"choice", name, kept == 1 ? "The only line kept." : fmt::format("At random among the {} kept.", kept)});
  std::vector<std::string> own;
  for (const PlayedMove& played : position.history()) {
    if (played.player == board.turn()) own.push_back(position.shown(played.move));
  }
  own.push_back(position.shown(name));
  effort.trace(
      {"solution set", "", fmt::format("This player's lines, never reconsidered: {{{}}}.", fmt::join(own, ", "))});
}

}  // namespace

Advice adviseGreedily(const Position& position, const Effort& effort) {
  const Board& board = boardOf(position);
  Random random = randomFor(board, effort);
  const Line choice = greedyLine(board, random);
  if (effort.trace) trace(position, choice, effort);
  return adviceFor(board, choice, effort);
}

}  // namespace kibitzer::dots

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "dots/bots/simple.h"
#include "dots/display/wording.h"
#include "dots/graph/choices.h"
#include "dots/notation/notation.h"
#include "dots/position.h"
#include "dots/view/advice.h"

namespace kibitzer::dots {
namespace {

/// Lower is better: a line that closes a box, a safe line, any other.
int rankOf(const LineKinds& kinds, Line line) {
  return kinds.closing.contains(line) ? 0 : kinds.safe.contains(line) ? 1 : 2;
}

Line firstGreedyLine(const Board& board) {
  const LineKinds kinds = board.lineKinds();
  return std::ranges::min(board.openLinesInOrder(), {}, [&](Line line) { return rankOf(kinds, line); });
}

void trace(const Position& position, Line choice, bool firstOfTies, const Effort& effort) {
  const Board& board = boardOf(position);
  const LineKinds kinds = board.lineKinds();
  effort.trace({Message("trace.candidate_set"), "", Message("trace.greedy.lines", {{"lines", board.grid().lines()}})});
  effort.trace({Message("trace.feasibility"), "", Message("trace.greedy.open", {{"lines", board.linesLeft()}})});
  effort.trace({Message("trace.objective"), "", Message("trace.greedy.objective")});
  effort.trace({Message("trace.selection"), "", Message("trace.greedy.rule")});
  int kept = 0;
  for (const Line line : board.openLines()) {
    const bool keep = rankOf(kinds, line) == rankOf(kinds, choice);
    kept += keep ? 1 : 0;
    const std::string_view decision = keep                       ? "trace.greedy.kept"
                                      : kinds.closing.size() > 0 ? "trace.greedy.takes_nothing"
                                                                 : "trace.greedy.not_safe";
    effort.trace({Message("trace.selection"), lineName(board.grid(), line),
                  Message(decision, {{"effect", lineEffect(board, line)}})});
  }
  const std::string name = lineName(board.grid(), choice);
  const std::string_view how = kept == 1     ? "trace.greedy.only"
                               : firstOfTies ? "trace.greedy.first"
                                             : "trace.greedy.random";
  effort.trace({Message("trace.choice"), name, Message(how, {{"kept", kept}})});
  std::vector<std::string> own;
  for (const PlayedMove& played : position.history()) {
    if (played.player == board.turn()) own.push_back(position.shown(played.move));
  }
  own.push_back(position.shown(name));
  effort.trace({Message("trace.solution_set"), "",
                Message("trace.greedy.solution", {{"lines", fmt::format("{{{}}}", fmt::join(own, ", "))}})});
}

}  // namespace

Advice adviseGreedily(const Position& position, const Effort& effort, bool firstOfTies) {
  const Board& board = boardOf(position);
  Random random = randomFor(board, effort);
  const Line choice = firstOfTies ? firstGreedyLine(board) : greedyLine(board, random);
  if (effort.trace) trace(position, choice, firstOfTies, effort);
  return adviceFor(board, choice, effort);
}

}  // namespace kibitzer::dots

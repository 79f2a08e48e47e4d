#pragma once

#include <vector>

#include "dots/graph/graph.h"
#include "dots/rules/board.h"

// From the board to its graph and its runs.
namespace kibitzer::dots {

/// Takes, for the mover, every box that can be taken one after another, and says what they amounted to.
Capturable takeAll(Board& board);

/// A line, and what follows once all that is then capturable is taken.
struct AfterLine {
  Board rest;
  int closed;       ///< by the line itself
  int marginSoFar;  ///< the mover's margin right after the line
  Capturable capturable;

  AfterLine(const Board& board, Line line)
      : rest(board), closed(rest.play(line)), marginSoFar(rest.margin(board.turn())), capturable(takeAll(rest)) {}
};

/// The graph of a board with nothing to take. Its junctions are numbered in the order of their boxes.
Graph graphOf(const Board& board);

/// The graph of what is left once all that is capturable is taken.
inline Graph graphAfterCaptures(Board board) {
  takeAll(board);
  return graphOf(board);
}

/// A run of boxes with two open sides, perhaps of none, and its lines in order.
struct Run {
  int boxes = 0;
  bool loop = false;
  std::vector<Line> lines;

  /// The line that opens it best: the middle one, which matters in a chain of two.
  Line opening() const { return lines[lines.size() / 2]; }
};

/// The boxes of the run that an open line belongs to.
int runLength(const Board& board, Line line);

/// Every open line of a board with nothing to take, each in one run.
std::vector<Run> runsOf(const Board& board);

}  // namespace kibitzer::dots

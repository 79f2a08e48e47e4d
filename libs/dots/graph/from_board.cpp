#include "dots/graph/from_board.h"

#include <algorithm>
#include <bitset>
#include <cassert>

namespace kibitzer::dots {
namespace {

using LineMarks = std::bitset<kLineIds>;

/// The box on the other side of one of a box's sides, or Grid::kOutside.
int boxAcross(const Board& board, int box, Line side) {
  const int other = side.dot() != box ? side.dot() : box - (side.vertical() ? 1 : board.grid().stride());
  return board.isBox(other) ? other : Grid::kOutside;
}

/// The first open side of a box, other than `except`.
Line openSide(const Board& board, int box, Line except = Line::fromId(-1)) {
  for (const Line side : board.grid().sidesOf(box)) {
    if (side != except && board.isOpen(side)) return side;
  }
  assert(false);
  return except;
}

/// Follows a run from `line` into `box`, visiting each further line. Returns where it ends: at a junction, at
/// Grid::kOutside or, round a loop, at a box of the run.
template <class Visit>
int follow(const Board& board, Line line, int box, Visit visit) {
  for (const Line first = line; box != Grid::kOutside && board.openSides(box) == 2;) {
    line = openSide(board, box, line);
    if (line == first) break;
    visit(line);
    box = boxAcross(board, box, line);
  }
  return box;
}

bool endsRun(const Board& board, int box) { return box == Grid::kOutside || board.openSides(box) != 2; }

template <class Visit>
void forEachBox(const Grid& grid, Visit visit) {
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) visit(grid.dotAt(row, column));
  }
}

/// Adds the junctions with their links, and marks the lines of those.
void addLinks(const Board& board, Graph& graph, LineMarks& seen) {
  std::array<int16_t, kMaxDots> junctionAt;
  forEachBox(board.grid(), [&](int box) {
    if (board.openSides(box) > 2) junctionAt[box] = static_cast<int16_t>(graph.addJunction());
  });
  forEachBox(board.grid(), [&](int box) {
    if (board.openSides(box) <= 2) return;
    for (const Line side : board.grid().sidesOf(box)) {
      if (!board.isOpen(side)) continue;
      seen[side.id()] = true;
      int boxes = 0;
      int name = side.id() % kLinkNames;  // the least over its lines, so that both ends agree
      const int end = follow(board, side, boxAcross(board, box, side), [&](Line line) {
        seen[line.id()] = true;
        name = std::min(name, line.id() % kLinkNames);
        ++boxes;
      });
      graph.addLink(junctionAt[box], end == Grid::kOutside ? Graph::kBorder : junctionAt[end], boxes, name);
    }
  });
}

/// Adds the runs whose lines are not marked yet.
void addIndependentChains(const Board& board, IndependentChains& independent, LineMarks& seen) {
  forEachBox(board.grid(), [&](int box) {
    if (board.openSides(box) != 2) return;
    const Line side = openSide(board, box);
    if (seen[side.id()]) return;
    seen[side.id()] = true;
    int furtherLines = 0;
    const auto count = [&](Line line) {
      seen[line.id()] = true;
      ++furtherLines;
    };
    if (follow(board, side, box, count) != Grid::kOutside) return independent.addLoop(furtherLines + 1);
    follow(board, side, boxAcross(board, box, side), count);
    independent.addChain(furtherLines);
  });
}

}  // namespace

Capturable takeAll(Board& board) {
  FixedVector<int16_t, kMaxBoxes> ready;
  std::bitset<kMaxDots> inner;  // boxes that could not be taken at first
  forEachBox(board.grid(), [&](int box) {
    if (board.openSides(box) == 1) ready.push_back(static_cast<int16_t>(box));
    inner[box] = board.openSides(box) > 1;
  });
  FixedVector<int16_t, kMaxBoxes> beyondInner;  // what lay across the last side of each inner box that was taken
  Capturable capturable;
  for (const int first : ready) {
    for (int box = first; box != Grid::kOutside && board.openSides(box) == 1;) {
      const Line side = openSide(board, box);
      const int beyond = boxAcross(board, box, side);
      if (inner[box]) beyondInner.push_back(static_cast<int16_t>(beyond));
      capturable.boxes += board.play(side);
      box = beyond;
    }
  }
  // The boxes taken form trees. One of two or more boxes that hangs on the rest can be taken so that two are left to
  // decline. One that stands alone can be declined only as a row of four, whose middle joins two inner boxes.
  for (const int beyond : beyondInner) {
    if (beyond == Grid::kOutside || board.openSides(beyond) > 0) return {capturable.boxes, 2};
    if (inner[beyond]) capturable.declinable = 4;
  }
  return capturable;
}

Graph graphOf(const Board& board) {
  assert(board.lineKinds().closing.size() == 0);
  Graph graph;
  LineMarks seen;
  addLinks(board, graph, seen);
  addIndependentChains(board, graph.independent, seen);
  assert(graph.isValid());
  return graph;
}

int runLength(const Board& board, Line line) {
  int boxes = 0;
  const auto count = [&](Line /*next*/) { ++boxes; };
  const auto [before, after] = board.grid().boxesBeside(line);
  if (!endsRun(board, follow(board, line, before, count))) return boxes + 1;
  follow(board, line, after, count);
  return boxes;
}

std::vector<Run> runsOf(const Board& board) {
  std::vector<Run> runs;
  LineMarks seen;
  for (const Line line : board.openLines()) {
    if (seen[line.id()]) continue;
    Run& run = runs.emplace_back();
    const auto add = [&](Line next) {
      seen[next.id()] = true;
      run.lines.push_back(next);
    };
    add(line);
    const auto [before, after] = board.grid().boxesBeside(line);
    run.loop = !endsRun(board, follow(board, line, before, add));
    std::ranges::reverse(run.lines);
    if (!run.loop) follow(board, line, after, add);
    run.boxes = static_cast<int>(run.lines.size()) - (run.loop ? 0 : 1);
  }
  return runs;
}

}  // namespace kibitzer::dots

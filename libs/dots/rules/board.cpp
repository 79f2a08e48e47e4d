#include "dots/rules/board.h"

#include <algorithm>

namespace kibitzer::dots {

Board::Board(Grid grid, int players) : grid_(grid), players_(players), linesLeft_(grid.lines()) {
  owners_.fill(kNobody);
  const auto setRun = [](Bitboard& bits, int dot, int length) {
    const Bits128 run = Bits128{(uint64_t{1} << length) - 1} << (dot % 64);
    bits[dot / 64 + 1] |= static_cast<uint64_t>(run);
    bits[dot / 64 + 2] |= static_cast<uint64_t>(run >> 64);
  };
  for (int row = 0; row <= grid.rows; ++row) {
    const int dot = grid.dotAt(row, 0);
    setRun(open_[0], dot, grid.columns);
    if (row == grid.rows) break;
    setRun(open_[1], dot, grid.columns + 1);
    setRun(boxes_, dot, grid.columns);
  }
}

int Board::boxesLeft() const {
  int left = grid_.boxes();
  for (int player = 0; player < players_; ++player) left -= score(player);
  return left;
}

int Board::margin(int player) const {
  int rival = 0;
  for (int other = 0; other < players_; ++other) {
    if (other != player) rival = std::max(rival, score(other));
  }
  return score(player) - rival;
}

LineList Board::openLinesInOrder() const {
  LineList lines = openLines();
  std::ranges::sort(lines, {}, [](Line line) { return line.id(); });
  return lines;
}

LineList Board::openLines() const {
  const LineKinds kinds = lineKinds();
  LineList lines;
  kinds.closing.appendTo(lines);
  kinds.safe.appendTo(lines);
  kinds.offering.appendTo(lines);
  return lines;
}

void Board::undo(Line line) {
  bool closed = false;
  for (const int box : {boxBefore(line), line.dot()}) {
    if (!isBoxWith(box, 0)) continue;
    --scores_[owners_[box]];
    owners_[box] = kNobody;
    closed = true;
  }
  if (!closed) turn_ = (turn_ == 0 ? players_ : turn_) - 1;
  flip(open_[line.id() & 1], line.dot());
  ++linesLeft_;
}

}  // namespace kibitzer::dots

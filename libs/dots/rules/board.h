#pragma once

#include <array>
#include <cstdint>

#include "dots/rules/grid.h"
#include "dots/rules/line_set.h"

namespace kibitzer::dots {

/// The undrawn lines, each in exactly one set.
struct LineKinds {
  LineSet closing;   ///< the fourth side of a box
  LineSet safe;      ///< neither a third side nor a fourth
  LineSet offering;  ///< a third side, and no fourth

  /// Nothing can be taken, and nothing need be given away.
  bool quiet() const { return closing.size() == 0 && safe.size() > 0; }
};

/// The rules: lines, boxes, scores and the turn. A value with no heap.
class Board {
 public:
  static constexpr int kNobody = -1;

  Board(Grid grid, int players);

  const Grid& grid() const { return grid_; }
  int players() const { return players_; }
  int turn() const { return turn_; }
  int linesLeft() const { return linesLeft_; }
  int boxesLeft() const;
  /// The turns that have ended, one for each line that took no box. It is one short for each double-cross.
  int turnsByCounting() const { return (grid_.lines() - linesLeft_) - (grid_.boxes() - boxesLeft()); }
  bool over() const { return linesLeft_ == 0; }
  int score(int player) const { return scores_[player]; }
  /// The player's boxes less those of the best rival.
  int margin(int player) const;
  int owner(int box) const { return owners_[box]; }
  /// Whether a dot, which may be up to a row off the board, is the top left corner of a box.
  bool isBox(int dot) const { return has(boxes_, dot); }

  /// Whether the line is on the board and not yet drawn.
  bool isOpen(Line line) const { return has(open_[line.id() & 1], line.dot()); }
  int openSides(int box) const {
    return static_cast<int>(has(open_[0], box)) + static_cast<int>(has(open_[0], box + grid_.stride())) +
           static_cast<int>(has(open_[1], box)) + static_cast<int>(has(open_[1], box + 1));
  }
  /// How many of the boxes beside a line have exactly `sides` open sides.
  int boxesBesideWith(Line line, int sides) const {
    return static_cast<int>(isBoxWith(boxBefore(line), sides)) + static_cast<int>(isBoxWith(line.dot(), sides));
  }
  int boxesClosedBy(Line line) const { return boxesBesideWith(line, 1); }
  LineKinds lineKinds() const;
  /// Closing lines, then safe ones, then the rest.
  LineList openLines() const;
  /// Row by row, as a list of legal moves has them.
  LineList openLinesInOrder() const;

  /// Draws an open line for the mover, and returns the number of boxes that it closes.
  int play(Line line) {
    draw(line);
    int closed = 0;
    for (const int box : {boxBefore(line), line.dot()}) {
      if (!isBoxWith(box, 0)) continue;
      award(box, turn_);
      ++closed;
    }
    if (closed == 0) turn_ = turn_ + 1 == players_ ? 0 : turn_ + 1;
    return closed;
  }
  /// Takes back the line that was played last.
  void undo(Line line);

  // For setting up a position.
  void draw(Line line) {
    flip(open_[line.id() & 1], line.dot());
    --linesLeft_;
  }
  void award(int box, int player) {
    owners_[box] = static_cast<int8_t>(player);
    ++scores_[player];
  }
  void setTurn(int player) { turn_ = player; }

  bool operator==(const Board&) const = default;

 private:
  /// A bit for each dot, between two empty words, so that looking at a neighbour needs no test for the border.
  using Bitboard = std::array<uint64_t, kDotWords + 2>;

  static bool has(const Bitboard& bits, int dot) { return (bits[(dot >> 6) + 1] >> (dot & 63) & 1) != 0; }
  static void flip(Bitboard& bits, int dot) { bits[(dot >> 6) + 1] ^= uint64_t{1} << (dot & 63); }
  int boxBefore(Line line) const { return line.dot() - (line.vertical() ? 1 : grid_.stride()); }
  bool isBoxWith(int dot, int sides) const { return isBox(dot) && openSides(dot) == sides; }

  Grid grid_;
  int players_;
  int turn_ = 0;
  int linesLeft_;
  std::array<Bitboard, 2> open_{};  ///< horizontal, vertical
  Bitboard boxes_{};
  std::array<int16_t, kMaxPlayers> scores_{};
  std::array<int8_t, kMaxDots> owners_;
};

inline LineKinds Board::lineKinds() const {
  const int words = (grid_.dots() + 63) / 64;
  const int stride = grid_.stride();
  LineKinds kinds{LineSet(words), LineSet(words), LineSet(words)};
  uint64_t lastOne = 0;
  uint64_t lastTwo = 0;
  for (int word = 1; word <= words; ++word) {
    const uint64_t top = open_[0][word];
    const uint64_t left = open_[1][word];
    const uint64_t bottom = top >> stride | open_[0][word + 1] << (64 - stride);
    const uint64_t right = left >> 1 | open_[1][word + 1] << 63;
    // Adds the four sides of 64 boxes at once.
    const uint64_t odd = top ^ bottom ^ left ^ right;
    const uint64_t twos = (top & bottom) ^ (left & right) ^ ((top ^ bottom) & (left ^ right));
    const uint64_t one = boxes_[word] & odd & ~twos;
    const uint64_t two = boxes_[word] & ~odd & twos;

    const uint64_t closingTop = top & (one | one << stride | lastOne >> (64 - stride));
    const uint64_t closingLeft = left & (one | one << 1 | lastOne >> 63);
    const uint64_t thirdTop = two | two << stride | lastTwo >> (64 - stride);
    const uint64_t thirdLeft = two | two << 1 | lastTwo >> 63;
    kinds.closing.setWord(word - 1, closingTop, closingLeft);
    kinds.safe.setWord(word - 1, top & ~closingTop & ~thirdTop, left & ~closingLeft & ~thirdLeft);
    kinds.offering.setWord(word - 1, top & ~closingTop & thirdTop, left & ~closingLeft & thirdLeft);
    lastOne = one;
    lastTwo = two;
  }
  return kinds;
}

}  // namespace kibitzer::dots

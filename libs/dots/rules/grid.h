#pragma once

#include <array>
#include <cstdint>

#include "core/fixed_vector.h"

namespace kibitzer::dots {

constexpr int kMaxSide = 25;
constexpr int kMinPlayers = 2;
constexpr int kMaxPlayers = 6;
constexpr int kMaxDots = (kMaxSide + 1) * (kMaxSide + 1);
constexpr int kMaxBoxes = kMaxSide * kMaxSide;
constexpr int kMaxLines = 2 * kMaxSide * (kMaxSide + 1);
/// Not every id is a line on the board.
constexpr int kLineIds = 2 * kMaxDots;

/// A line, named by its upper or left dot. Dots are numbered row by row, and a box has the number of its top left dot.
class Line {
 public:
  Line() = default;
  static constexpr Line rightOf(int dot) { return Line(2 * dot); }
  static constexpr Line below(int dot) { return Line(2 * dot + 1); }
  static constexpr Line fromId(int id) { return Line(id); }

  /// Below kLineIds.
  constexpr int id() const { return id_; }
  constexpr int dot() const { return id_ >> 1; }
  constexpr bool vertical() const { return (id_ & 1) != 0; }
  constexpr bool operator==(const Line&) const = default;

 private:
  explicit constexpr Line(int id) : id_(static_cast<int16_t>(id)) {}
  int16_t id_;
};

using LineList = FixedVector<Line, kMaxLines>;

/// The shape of a board, in boxes.
struct Grid {
  static constexpr int kOutside = -1;

  int rows = 5;
  int columns = 5;

  constexpr int stride() const { return columns + 1; }
  constexpr int dots() const { return (rows + 1) * stride(); }
  constexpr int boxes() const { return rows * columns; }
  constexpr int lines() const { return 2 * rows * columns + rows + columns; }

  constexpr int dotAt(int row, int column) const { return row * stride() + column; }
  constexpr int rowOf(int dot) const { return dot / stride(); }
  constexpr int columnOf(int dot) const { return dot % stride(); }
  constexpr int farDot(Line line) const { return line.dot() + (line.vertical() ? stride() : 1); }
  constexpr bool isBox(int dot) const { return dot >= 0 && rowOf(dot) < rows && columnOf(dot) < columns; }

  /// Top, left, bottom, right.
  constexpr std::array<Line, 4> sidesOf(int box) const {
    return {Line::rightOf(box), Line::below(box), Line::rightOf(box + stride()), Line::below(box + 1)};
  }
  /// The box above or to the left, then the one below or to the right; kOutside past the border.
  constexpr std::array<int, 2> boxesBeside(Line line) const {
    const int before = line.dot() - (line.vertical() ? 1 : stride());
    return {isBox(before) ? before : kOutside, isBox(line.dot()) ? line.dot() : kOutside};
  }
  constexpr bool operator==(const Grid&) const = default;
};

}  // namespace kibitzer::dots

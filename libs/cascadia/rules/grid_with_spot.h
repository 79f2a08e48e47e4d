#pragma once

#include "cascadia/rules/rim.h"

namespace kibitzer::cascadia {

/// The board as a grid, with one cell singled out: a tile, or a site that takes the next tile's number.
class GridWithSpot {
 public:
  using Cells = Board::Cells;

  GridWithSpot(const Board& board, int tile)
      : board_(board), spot_(tile), cell_(board.place(tile)), touching_(board.ring(tile)) {}
  GridWithSpot(const Board& board, const Site& site)
      : board_(board), spot_(board.size()), cell_(site.cell), touching_(site.touching) {}

  Cells spot() const { return Cells{1} << spot_; }
  Hex spotCell() const { return cell_; }
  Cells aroundSpot() const { return touching_; }

  Hex place(int cell) const { return cell == spot_ ? cell_ : board_.place(cell); }
  Cells ring(int cell) const {
    return cell == spot_ ? touching_ : board_.ring(cell) | (touching_ >> cell & 1) << spot_;
  }
  Cells near(Cells cells) const {
    return board_.near(cells & ~spot()) | ((cells & spot()) != 0 ? touching_ : 0) |
           ((cells & touching_) != 0 ? spot() : 0);
  }
  Cells between(int a, int b, Cells cells) const {
    const bool spotBetween = (cells & spot()) != 0 && liesBetween(cell_, place(a), place(b));
    return board_.between(place(a), place(b), cells & ~spot()) | (spotBetween ? spot() : 0);
  }

 private:
  const Board& board_;
  int spot_;
  Hex cell_;
  Cells touching_;
};

}  // namespace kibitzer::cascadia

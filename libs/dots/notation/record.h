#pragma once

#include <vector>

#include "dots/rules/board.h"

namespace kibitzer::dots {

/// What a file holds: a starting position, and the legal lines played from it.
struct Record {
  Board start;
  std::vector<Line> moves;
  bool turnKnown = true;  ///< false for a picture that does not settle it, which can be scored but has no moves
};

}  // namespace kibitzer::dots

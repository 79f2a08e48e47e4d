#pragma once

#include <optional>
#include <vector>

#include "dots/rules/board.h"

namespace kibitzer::dots {

/// Boxes that open lines join, and that therefore play apart from all others.
struct NimRegion {
  int firstBox = 0;
  int boxes = 0;
  std::optional<int> value;
};

/// A position as nimstring, the fight for control without the score. A value is missing if it takes too long to find.
struct NimValues {
  bool loony = false;       ///< the mover may take or decline boxes, and so wins whatever the rest is worth
  bool boxesFirst = false;  ///< all that follows is of the board after the boxes on offer are taken
  std::optional<int> value;
  std::vector<NimRegion> regions;
  std::vector<Line> winningLines;  ///< after which the value is 0
};

/// Nothing for a game that is over or has more than two players. It takes a fraction of a second at most.
std::optional<NimValues> nimValuesOf(const Board& board);

}  // namespace kibitzer::dots

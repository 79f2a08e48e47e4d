#pragma once

#include "cascadia/rules/hex.h"
#include "cascadia/rules/packing.h"
#include "cascadia/rules/scorer.h"
#include "core/bits.h"

namespace kibitzer::cascadia {

using ElkCells = FixedVector<Hex, kMaxPacked>;

template <class Grid, class Cells>
ElkCells placesOf(const Grid& grid, Cells elk) {
  ElkCells places;
  for (const int cell : EachBit(elk)) places.push_back(grid.place(cell));
  return places;
}

/// A formation is the whole shape or a first part of it: one to four elk of a line or a diamond, one to six of a ring.
enum class ElkShape : uint8_t { Line, Diamond, Arc, RingWithGaps };

/// The points of the best division of elk into formations, each scored by its size.
int bestFormations(ElkShape shape, const PointTable& points, ElkCells elk);

constexpr int kLargestHerd = 8;

/// The same for connected herds of any shape, up to kLargestHerd. A larger herd must pay at least as much for each elk.
int bestHerds(const PointTable& points, const ElkCells& elk);

}  // namespace kibitzer::cascadia

#pragma once

#include <array>
#include <cstdint>

#include "cascadia/rules/board.h"
#include "cascadia/rules/box.h"
#include "cascadia/rules/rules.h"

namespace kibitzer::cascadia {

/// An empty cell beside the board.
struct Site {
  Hex cell;
  Board::Cells touching;
  std::array<Board::Cells, kDirections> corridors;  ///< the corridor across each edge that has a tile
  PerTerrain<uint8_t> facing;                       ///< for each terrain, a bit for each edge across which it lies

  /// The size of the corridor that a tile here is in, when it shows the terrain on these edges.
  int corridorSize(Terrain terrain, unsigned edges) const {
    Board::Cells joined = 0;
    for (const int direction : EachBit(facing[terrain] & edges)) joined |= corridors[direction];
    return countBits(joined) + 1;
  }

  /// A bit for each rotation in which the tile matches terrain on at least one edge.
  unsigned matchingRotations(Tile tile) const {
    // The first terrain covers an edge in the three rotations that end with that edge's number.
    unsigned rotations = 0;
    for (const int edge : EachBit(facing[tile.first])) rotations |= halfEdges((edge + 4) % kDirections);
    for (const int edge : EachBit(facing[tile.second])) rotations |= halfEdges((edge + 1) % kDirections);
    return rotations & ((1U << tile.rotations()) - 1);
  }
};

/// The tiles of a finished board.
constexpr int kFullBoard = kStarterSize + kTurns;
/// A connected board of n tiles has at most 2n + 4 sites.
constexpr int kMaxSites = 2 * kFullBoard + 4;
using Rim = FixedVector<Site, kMaxSites>;

/// The sites of a connected board of at most kFullBoard tiles.
Rim rimOf(const Board& board);

/// Where the rule set lets one tile go.
class Placements {
 public:
  Placements(RuleSet set, const Rim& rim, Tile tile) : tile_(tile), mustMatch_(set == RuleSet::Strict) {
    if (set != RuleSet::Matching) return;
    for (const Site& site : rim) mustMatch_ |= site.matchingRotations(tile) != 0;
  }

  /// A bit for each legal rotation.
  unsigned at(const Site& site) const {
    return mustMatch_ ? site.matchingRotations(tile_) : (1U << tile_.rotations()) - 1;
  }

 private:
  Tile tile_;
  bool mustMatch_;
};

}  // namespace kibitzer::cascadia

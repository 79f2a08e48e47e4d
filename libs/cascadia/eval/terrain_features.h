#pragma once

#include <algorithm>
#include <cstdint>

#include "cascadia/eval/bitboards.h"
#include "cascadia/eval/site_codes.h"

// All that the evaluation knows of a board's corridors. A change of meaning here needs a new model.
namespace kibitzer::cascadia {

/// One terrain of a board, by its leading corridor: the largest that can still grow.
struct TerrainFeatures {
  Area reach = 0;
  Area lesserReach = 0;  ///< that of its other corridors
  Area bridgeCells = 0;
  uint8_t largest = 0;  ///< of all its corridors, closed ones included
  uint8_t size = 0;
  uint8_t openings = 0;
  uint8_t secondSize = 0;
  uint8_t secondOpenings = 0;
  uint8_t bridged = 0;          ///< the tiles that one more tile could join to it
  uint8_t bridges = 0;          ///< the cells on which that tile could go
  uint8_t keystoneBridged = 0;  ///< the largest corridor that only a keystone could join
  uint8_t distant = 0;          ///< the largest that two tiles could join

  TerrainFeatures() = default;
  TerrainFeatures(const OpenCorridors& corridors, int largestSoFar) : largest(static_cast<uint8_t>(largestSoFar)) {
    if (corridors.empty()) return;
    int firstRank = 0;
    int secondRank = 0;
    for (int index = 0; index < corridors.size(); ++index) {
      const int rank = countBits(corridors[index].tiles) << 16 | countBits(corridors[index].reach) << 8 | index;
      secondRank = std::max(secondRank, std::min(rank, firstRank));
      firstRank = std::max(rank, firstRank);
    }
    const OpenCorridor& leading = corridors[firstRank & 255];
    reach = leading.reach;
    size = static_cast<uint8_t>(firstRank >> 16);
    openings = static_cast<uint8_t>(firstRank >> 8);
    secondSize = static_cast<uint8_t>(secondRank >> 16);
    secondOpenings = static_cast<uint8_t>(secondRank >> 8);
    const Area nearby = Window::near(reach) | reach;
    for (const OpenCorridor& other : corridors) {
      if (&other == &leading) continue;
      lesserReach |= other.reach;
      if ((other.reach & nearby) != 0) noteLink(leading, other);
    }
  }

 private:
  void noteLink(const OpenCorridor& leading, const OpenCorridor& other) {
    const auto tiles = static_cast<uint8_t>(countBits(other.tiles));
    const Area shared = leading.reach & other.reach;
    int ways = 0;
    for (const int cell : EachBit(shared)) {
      // Half a tile cannot touch two opposite neighbours.
      const Area ends = Window::ring(cell) & (leading.cells | other.cells);
      const bool across =
          countBits(ends) == 2 && (ends & Window::bit((2 * cell - lowestBit(ends)) & (Window::kSize - 1))) != 0;
      ways += across ? 0 : 1;
      bridgeCells |= across ? 0 : Window::bit(cell);
    }
    if (ways > 0) {
      bridged = static_cast<uint8_t>(bridged + tiles);
      bridges = static_cast<uint8_t>(bridges + ways);
    } else {
      uint8_t& kind = shared != 0 ? keystoneBridged : distant;
      kind = std::max(kind, tiles);
    }
  }
};

/// A terrain's features once a tile lies on a site and shows that terrain on `edges`, which may be none.
inline TerrainFeatures featuresAfter(const Bitboards& bitboards, Terrain terrain, int siteIndex, unsigned edges) {
  const Site& site = bitboards.sites[siteIndex];
  const int cell = bitboards.siteCells[siteIndex];
  Board::Cells joined = 0;
  for (const int direction : EachBit(site.facing[terrain] & edges)) joined |= site.corridors[direction];
  OpenCorridor grown{joined | Board::Cells{1} << (Board::kMaxTiles - 1), Window::bit(cell), 0};
  for (const int direction : EachBit(edges)) grown.reach |= Window::bit(Window::step(cell, direction));
  OpenCorridors corridors;
  for (const OpenCorridor& corridor : bitboards.corridors[terrain]) {
    const Area reach = corridor.reach & ~Window::bit(cell);
    if ((corridor.tiles & joined) != 0) {
      grown.cells |= corridor.cells;
      grown.reach |= reach;
    } else if (reach != 0) {
      corridors.push_back({corridor.tiles, corridor.cells, reach});
    }
  }
  grown.reach &= ~bitboards.tiles;
  if (grown.reach != 0) corridors.push_back(grown);
  return {corridors, std::max(bitboards.largest[terrain], edges != 0 ? countBits(grown.tiles) : 0)};
}

/// Where the leading corridors can grow.
struct Growth {
  PerTerrain<Area> reach;
  Tally<3> corridors;
  Tally<2> lesser;  ///< for each cell, the terrains with another corridor that faces it
  Area bridges;
  Area scarce;  ///< a corridor's last two openings
  Area last;    ///< its very last
  Tally<4> touching;
  /// The sites of the board before the draft, in their order, so that few slots differ between drafts; then the new
  /// ones. What is left over names a tile's cell, which no corridor reaches.
  SiteBytes sites;

  void add(Terrain terrain, const TerrainFeatures& features) {
    reach[terrain] = features.reach;
    corridors.add(features.reach);
    lesser.add(features.lesserReach);
    bridges |= features.bridgeCells;
    scarce |= features.openings <= 2 ? features.reach : 0;
    last |= features.openings == 1 ? features.reach : 0;
  }

  /// `laid` has the new tile's cell, or none.
  void listSites(const Bitboards& bitboards, Area laid) {
    const Area around = laid != 0 ? Window::ring(lowestBit(laid)) : 0;
    touching = bitboards.touching;
    touching.add(around);
    constexpr int kMostNew = 3;
    sites.fill(static_cast<uint8_t>(lowestBit(laid != 0 ? laid : bitboards.tiles)));
    std::copy_n(bitboards.siteCells.begin(), std::min(bitboards.siteCount, kDescribedSites - kMostNew), sites.begin());
    int slot = kDescribedSites;
    for (const int added : EachBit(around & ~bitboards.touching.atLeast(1) & ~bitboards.tiles))
      sites[--slot] = static_cast<uint8_t>(added);
  }
};

}  // namespace kibitzer::cascadia

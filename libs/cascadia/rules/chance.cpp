#include "cascadia/rules/chance.h"

#include <algorithm>
#include <functional>
#include <span>

namespace kibitzer::cascadia {
namespace {

/// A deal gives each tile of the box a rank, and tiles are drawn from the highest down.
uint64_t rankOf(int tile, uint64_t order) { return mix(order + tile); }

/// The box has some tiles more than once, and a file cannot say which copy it shows. So the copies that are gone count
/// as the highest ranked, and this is the highest rank that is left to the others.
uint64_t highestRankLeft(int tile, const Table& table, uint64_t order) {
  const std::span<const Tile> tiles = table.box->tiles;
  int first = tile;
  while (first > 0 && tiles[first - 1] == tiles[tile]) --first;
  FixedVector<uint64_t, kMaxBoxTiles> ranks;
  int gone = 0;
  for (int copy = first; copy < std::ssize(tiles) && tiles[copy] == tiles[tile]; ++copy) {
    ranks.push_back(rankOf(copy, order));
    if (copy != tile && std::ranges::find(table.unseen, copy) == table.unseen.end()) ++gone;
  }
  if (ranks.size() > 1) std::ranges::sort(ranks, std::greater{});
  return ranks[gone];
}

}  // namespace

int DealtChance::pickTile(const Table& table) {
  const uint64_t order = deriveSeed(dealSeed_, DealStream::TileOrder);
  int next = 0;
  uint64_t highest = 0;
  for (int index = 0; index < table.unseen.size(); ++index) {
    const int tile = table.unseen[index];
    // Copies can only lower a rank, so most tiles are ruled out without looking for them.
    if (rankOf(tile, order) <= highest) continue;
    const uint64_t rank = std::min(rankOf(tile, order), highestRankLeft(tile, table, order));
    if (rank <= highest) continue;
    highest = rank;
    next = index;
  }
  return next;
}

Animal DealtChance::pickToken(const Table& table) {
  return pointAtToken(Random(deriveSeed(dealSeed_, DealStream::TokenOrder, turn_, step_, drawn_++)), table.bag,
                      *table.box);
}

}  // namespace kibitzer::cascadia

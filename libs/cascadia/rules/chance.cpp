#include "cascadia/rules/chance.h"

#include <algorithm>

namespace kibitzer::cascadia {
namespace {

/// Some tiles are in the box twice, and a file cannot say which of the two it shows. So the better rank of the two is
/// always the first to be used up.
uint64_t rankOf(int tile, const UnseenTiles& unseen, uint64_t order) {
  for (const int twin : {tile - 1, tile + 1}) {
    if (twin < 0 || twin == kTileCount || kBoxTiles[twin] != kBoxTiles[tile]) continue;
    if (std::ranges::find(unseen, twin) == unseen.end()) return std::min(mix(order + tile), mix(order + twin));
  }
  return mix(order + tile);
}

}  // namespace

// The deal ranks the tiles of the box once, and the next tile is the best ranked that is unseen.
int DealtChance::pickTile(const UnseenTiles& unseen) {
  const uint64_t order = deriveSeed(dealSeed_, DealStream::TileOrder);
  int next = 0;
  uint64_t bestRank = 0;
  for (int index = 0; index < unseen.size(); ++index) {
    const uint64_t rank = rankOf(unseen[index], unseen, order);
    if (rank <= bestRank) continue;
    bestRank = rank;
    next = index;
  }
  return next;
}

Animal DealtChance::pickToken(const Bag& bag) {
  return pointAtToken(Random(deriveSeed(dealSeed_, DealStream::TokenOrder, turn_, step_, drawn_++)), bag);
}

}  // namespace kibitzer::cascadia

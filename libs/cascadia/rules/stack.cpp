#include "cascadia/rules/stack.h"

#include <algorithm>
#include <cstring>

#include "core/cpu.h"
#include "core/random.h"

namespace kibitzer::cascadia {
namespace {

/// The other copy of a tile that the box has twice, or else the tile itself.
constexpr auto kTwins = [] {
  std::array<uint8_t, kTileCount> twins{};
  for (int tile = 0; tile < kTileCount; ++tile) {
    twins[tile] = static_cast<uint8_t>(tile);
    if (tile > 0 && kBoxTiles[tile] == kBoxTiles[tile - 1]) std::swap(twins[tile], twins[tile - 1]);
  }
  return twins;
}();

class Stack {
 public:
  /// What was drawn before makes no difference: any other deal or tiles are stacked anew.
  int draw(uint64_t dealSeed, const UnseenTiles& unseen) {
    if (dealSeed != dealSeed_ || !std::ranges::equal(unseen, unseen_)) withBestCpu([&] { restack(dealSeed, unseen); });
    const void* top = std::memchr(unseen.begin(), pile_[unseen.size() - 1], unseen.size());
    const auto index = static_cast<int>(static_cast<const uint8_t*>(top) - unseen.begin());
    unseen_.swapRemove(index);
    return index;
  }

 private:
  void restack(uint64_t dealSeed, const UnseenTiles& unseen) {
    dealSeed_ = dealSeed;
    unseen_ = unseen;
    std::array<bool, kTileCount> isUnseen{};
    for (const uint8_t tile : unseen) isUnseen[tile] = true;
    const uint64_t order = deriveSeed(dealSeed, DealStream::TileOrder);
    std::array<uint64_t, kTileCount> ranks{};
    for (int index = 0; index < unseen.size(); ++index) {
      const int tile = unseen[index];
      // Of two equal tiles, the one that is gone counts as the better ranked.
      ranks[index] = std::min(mix(order + tile), mix(order + (isUnseen[kTwins[tile]] ? tile : kTwins[tile])));
    }
    // No two ranks are equal. Counting those above each has no branch to mispredict, and so beats a sort.
    for (int index = 0; index < unseen.size(); ++index)
      pile_[unseen.size() - 1 - std::ranges::count_if(ranks, [&](uint64_t rank) { return rank > ranks[index]; })] =
          unseen[index];
  }

  uint64_t dealSeed_ = 0;
  UnseenTiles unseen_;
  std::array<uint8_t, kTileCount> pile_{};  ///< the same tiles, with the next to be drawn last
};

}  // namespace

StackedChance::StackedChance(uint64_t dealSeed, int turn, int step)
    : dealSeed_(dealSeed), tokenSeed_(deriveSeed(dealSeed, DealStream::TokenOrder, turn, step)) {
  Random pointer(deriveSeed(tokenSeed_, 0));
  for (uint8_t& token : pointedAt_) token = static_cast<uint8_t>(pointer.below(kAnimalCount * kTokensPerAnimal));
}

Animal StackedChance::pickToken(const Bag& bag) {
  unsigned hits = 0;
  for (size_t at = 0; at < pointedAt_.size(); ++at)
    hits |= unsigned{pointedAt_[at] % kTokensPerAnimal < bag[pointedAt_[at] / kTokensPerAnimal]} << at;
  const int draw = drawn_++;
  if (draw == 0 && hits != 0) return kAnimals[pointedAt_[lowestBit(hits)] / kTokensPerAnimal];
  return pointAtToken(Random(deriveSeed(tokenSeed_, draw)), bag);
}

int StackedChance::pickTile(const UnseenTiles& unseen) {
  // No position may keep it, as bots see positions.
  thread_local Stack stack;
  return stack.draw(dealSeed_, unseen);
}

}  // namespace kibitzer::cascadia

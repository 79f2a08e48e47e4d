#pragma once

#include <algorithm>
#include <cstdint>

#include "cascadia/rules/state.h"
#include "core/random.h"

namespace kibitzer::cascadia {

/// The draws of one step of a sampled future. Moves that are compared are tried in the same futures, and these draws
/// are made so that slightly different tables get the same tiles and nearly always the same tokens: luck then cancels.
class SampledChance final : public Chance {
 public:
  explicit SampledChance(uint64_t seed) : seed_(seed) {}

  int pickTile(const Table& table) override { return Random(seed_ - ++tiles_).below(table.unseen.size()); }
  Animal pickToken(const Table& table) override {
    return pointAtToken(Random(seed_ + tokens_++), table.bag, *table.box);
  }

 private:
  uint64_t seed_;
  uint64_t tiles_ = 0;
  uint64_t tokens_ = 0;
};

/// The streams of draws in one round of a future. The first four rivals have the labels 0 to 3 and the mover's steps
/// those from 4, so that a seed gives the same search however many seats the rules allow.
constexpr int kFirstMoverLabel = 4;
constexpr uint64_t moverSeed(uint64_t future, int round, int step) {
  return deriveSeed(future, round, kFirstMoverLabel + step);
}
constexpr uint64_t rivalSeed(uint64_t future, int round, int rival) {
  return deriveSeed(future, round, rival < kFirstMoverLabel ? rival : -rival);
}

/// The order of the unseen tiles is an accident of how the position came about, and must not change what is sampled.
inline State withSortedTiles(State state) {
  std::sort(state.table.unseen.begin(), state.table.unseen.end());
  return state;
}

/// Whether there is enough left to draw for a whole round. A typed position may have barely enough for its own game.
inline bool lastsARound(const Table& table, int players) {
  return table.unseen.size() >= std::max(players, kSlots) && bagSize(table.bag) >= 2 * kSlots;
}

}  // namespace kibitzer::cascadia

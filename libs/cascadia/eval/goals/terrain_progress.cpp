#include <algorithm>

#include "cascadia/eval/goals/progress.h"

namespace kibitzer::cascadia {
namespace {

/// How far one terrain is from a corridor of some size.
struct Shortfall {
  int tiles = 0;    ///< that its leading corridor lacks
  int bridged = 0;  ///< of those, how many one tile could join to it
  int nearby = 0;   ///< how many more lie close by
  int openings = 0;
  int onMarket = 0;

  int effort() const { return 10 * tiles - 7 * bridged - 3 * nearby; }
};

int corridorFor(const Rules& rules, int points) {
  const int bonus = rules.bonuses ? corridorBonus(rules.set, std::array{kSoloBonusCorridor}, 0) : 0;
  return std::min(points, std::max(points - bonus, kSoloBonusCorridor));
}

}  // namespace

Progress terrainProgress(const Requirement& goal, const Afterstate& after,
                         const PerTerrain<TerrainFeatures>& terrains) {
  const int size = corridorFor(after.rules, goal.least);
  PerTerrain<Shortfall> shortfalls{};
  PerTerrain<int> order{};
  int reached = 0;
  for (const Terrain terrain : kTerrains) {
    const TerrainFeatures& features = terrains[terrain];
    Shortfall& own = shortfalls[terrain];
    if (features.largest >= size) {
      ++reached;
    } else {
      own.tiles = size - features.size;
      own.bridged = std::min<int>(own.tiles - 1, features.bridged);
      own.nearby = std::min<int>(own.tiles - 1 - own.bridged, std::max(features.keystoneBridged, features.distant));
      own.openings = features.openings;
      own.onMarket = std::min<int>(own.tiles, after.left.terrains[terrain]);
    }
    order[terrain] = own.effort() * kTerrainCount + terrain;
  }
  if (reached >= goal.count || after.turnsLeft == 0) return Progress::settled(reached >= goal.count);

  std::ranges::sort(order);
  const auto ranked = [&](int rank) { return shortfalls[order[rank] % kTerrainCount]; };
  Shortfall sum;
  float narrow = 0;
  for (int rank = reached; rank < goal.count; ++rank) {
    const Shortfall own = ranked(rank);
    sum = {sum.tiles + own.tiles, sum.bridged + own.bridged, sum.nearby + own.nearby, 0, sum.onMarket + own.onMarket};
    narrow += 1 / static_cast<float>(std::max(own.openings, 1));
  }
  const Shortfall hardest = ranked(goal.count - 1);
  if (hardest.tiles - hardest.bridged - hardest.nearby > after.turnsLeft) return Progress::settled(false);
  const float s = after.scale();
  const float spare =
      goal.count < kTerrainCount ? std::min(ranked(goal.count).effort() - hardest.effort(), 30) / 10.0F : 0;
  return {.inputs =
              goalInputs(1, s, 1 / s, sum.tiles * s, sum.bridged * s, sum.nearby * s, hardest.effort() * s / 10,
                         spare * s, narrow, sum.onMarket * s, after.usefulNature() * s, (goal.count - reached) * s)};
}

Progress pointsProgress(const Requirement& goal, const Afterstate& after, float expected) {
  const float margin = expected - static_cast<float>(goal.least);
  if (after.turnsLeft == 0) return Progress::settled(margin > -0.5F);
  const float s = after.scale();
  return {.inputs = goalInputs(1, s, 1 / s, margin * s, margin / 4, after.usefulNature() * s)};
}

}  // namespace kibitzer::cascadia

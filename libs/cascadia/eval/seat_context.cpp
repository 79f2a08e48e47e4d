#include "cascadia/eval/seat_context.h"

#include <algorithm>

namespace kibitzer::cascadia {
namespace {

/// Every count that Supply needs of one tile, a byte each, so that a pile is counted by adding words.
struct TileCounts {
  uint64_t animals = 0;
  uint64_t keystones = 0;
  std::array<uint64_t, 2> pairs{};
};

constexpr int pairIndex(int first, int second) { return second * (second + 1) / 2 + first; }

/// By a tile's two terrains and its animals.
constexpr auto kTileCounts = [] {
  constexpr unsigned kAnimalSets = 1U << kAnimalCount;
  PerTerrain<PerTerrain<std::array<TileCounts, kAnimalSets>>> all{};
  for (const Terrain second : kTerrains) {
    for (int first = 0; first <= second; ++first) {
      for (unsigned animals = 0; animals < kAnimalSets; ++animals) {
        TileCounts& counts = all[first][second][animals];
        for (const int animal : EachBit(animals)) counts.animals |= uint64_t{1} << 8 * animal;
        if (first == second) counts.keystones = counts.animals;
        const int pair = pairIndex(first, second);
        counts.pairs[pair / 8] = uint64_t{1} << 8 * (pair % 8);
      }
    }
  }
  return all;
}();

constexpr int byteOf(uint64_t word, int index) { return static_cast<int>(word >> 8 * index & 255); }

}  // namespace

SeatContext SeatContext::of(const State& state, int seat, Scope scope) {
  SeatContext context;
  context.rules = state.rules;
  context.players = state.players;
  context.laterSeats = state.players - 1 - seat;
  context.rivalsKnown = scope != Scope::OwnBoard && state.corridorsKnown();
  if (!context.rivalsKnown) return context;
  context.forBonuses = countsBonuses(state, scope);
  if (!state.allKnown()) return context;
  // Any seat may have been the first to play.
  const auto lastTurn = [&](int each) {
    return state.seats[each].turnsLeft() * state.players + (each - state.turn + state.players) % state.players;
  };
  context.laterSeats = 0;
  for (int rival = 0; rival < state.players; ++rival) context.laterSeats += lastTurn(rival) > lastTurn(seat) ? 1 : 0;
  return context;
}

void SeatContext::addRivals(const BoardSummaries& summaries, int seat) {
  for (int rival = 0; rival < players && rivalsKnown; ++rival) {
    if (rival == seat) continue;
    const BoardSummary& summary = summaries[rival];
    for (const Animal animal : kAnimals) rivalUrges[animal] += summary.urges[animal];
    for (const Terrain terrain : kTerrains) {
      int size = summary.corridors[terrain];
      if (size > bestRival[terrain]) {
        std::swap(size, bestRival[terrain]);
        bestRivalOpenings[terrain] = summary.openings[terrain];
      }
      secondRival[terrain] = std::max(secondRival[terrain], size);
    }
  }
}

Supply Supply::of(const Table& table) {
  TileCounts sum;
  for (int index = 0; index < table.unseen.size(); ++index) {
    const Tile tile = table.unseenTile(index);
    const TileCounts& counts = kTileCounts[tile.first][tile.second][tile.animals];
    sum.animals += counts.animals;
    sum.keystones += counts.keystones;
    sum.pairs[0] += counts.pairs[0];
    sum.pairs[1] += counts.pairs[1];
  }
  const int unseen = std::max(table.unseen.size(), 1);
  const auto twentieths = [&](int count) { return (40 * count + unseen) / (2 * unseen); };
  Supply supply;
  supply.tokens = table.pool();
  for (const Animal animal : kAnimals) {
    supply.animalShare[animal] = twentieths(byteOf(sum.animals, animal));
    supply.keystones[animal] = byteOf(sum.keystones, animal);
  }
  for (const Terrain a : kTerrains) {
    int showing = 0;
    for (const Terrain b : kTerrains) {
      const int pair = pairIndex(std::min(a, b), std::max(a, b));
      showing += supply.pairs[a][b] = byteOf(sum.pairs[pair / 8], pair % 8);
    }
    supply.terrainShare[a] = twentieths(showing);
  }
  return supply;
}

Leftovers Leftovers::of(const Table& table, int tileSlot, int tokenSlot, bool solo) {
  const auto kept = [&](int taken) {
    return kAllSlots & ~(1U << taken) & ~(solo ? 1U << Table::soloDiscard(taken) : 0U);
  };
  Leftovers left;
  for (const int slot : EachBit(kept(tileSlot))) {
    const Tile tile = table.tiles[slot];
    for (const int animal : EachBit(tile.animals)) ++left.holders[animal];
    ++left.terrains[tile.first];
    if (!tile.keystone()) ++left.terrains[tile.second];
    left.partners[tile.first] |= 1U << tile.second;
    left.partners[tile.second] |= 1U << tile.first;
  }
  unsigned tilesLeft = kept(tileSlot);
  for (const int slot : EachBit(kept(tokenSlot))) {
    const Animal animal = table.tokens[slot];
    ++left.tokens[animal];
    // Solo tiles and tokens slide up on their own, and pair off in order.
    const int partner = solo ? lowestBit(tilesLeft) : slot;
    tilesLeft &= tilesLeft - 1;
    const Tile tile = table.tiles[partner];
    if (partner != tileSlot && tile.holds(animal))
      left.fits[animal] = std::max<uint8_t>(left.fits[animal], tile.keystone() ? 2 : 1);
  }
  return left;
}

}  // namespace kibitzer::cascadia

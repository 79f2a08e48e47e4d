#include "cascadia/rules/board.h"

#include <algorithm>
#include <cstdlib>

#include "core/cpu.h"

namespace kibitzer::cascadia {
namespace {

constexpr Board::Cells allIf(bool condition) { return -Board::Cells{condition}; }

int reachOf(Hex cell) { return std::max(std::abs(cell.q), std::abs(cell.r)); }

constexpr int directionOfStep(Hex step) {
  constexpr std::array<uint8_t, 9> kByRowAndColumn{0, 4, 5, 3, 0, 0, 2, 1, 0};
  return kByRowAndColumn[(step.r + 1) * 3 + step.q + 1];
}
static_assert(std::ranges::all_of(kSteps, [](Hex step) { return kSteps[directionOfStep(step)] == step; }));

/// 0 where the tile shows its first terrain, and 1 where its second.
constexpr int halfOnEdge(LaidTile laid, int direction) {
  return static_cast<int>(~halfEdges(laid.rotation) >> direction & 1);
}
constexpr Terrain terrainAt(Tile tile, int half) {
  return static_cast<Terrain>(tile.first + half * (tile.second - tile.first));
}

}  // namespace

Board Board::withStarter(const Starter& starter) {
  Board board;
  for (int part = 0; part < kStarterSize; ++part) board.lay(kStarterCells[part], starter[part]);
  return board;
}

int Board::lay(Hex cell, LaidTile tile) {
  assert(find(cell) == kNone);
  return withBestCpu([&] { return link(cell, tile); });
}

// Which neighbours and terrains a tile meets cannot be predicted, so masks stand in for branches here.
int Board::link(Hex cell, LaidTile tile) {
  const int number = size();
  const Cells itself = Cells{1} << number;
  Entry& entry = tiles_.push_back({cell, around(cell), {}, {kNone, kNone, kNone, kNone, kNone, kNone}, tile});
  spread_ = std::max(spread_, reachOf(cell));
  inRow_[bandOf(cell.r)] |= itself;
  inColumn_[bandOf(cell.q)] |= itself;
  for (const Animal animal : kAnimals) holders_[animal] |= itself & allIf(tile.tile.holds(animal));
  std::array<Cells, 2> corridors{itself, itself};
  for (const int other : EachBit(entry.ring)) {
    Entry& beside = tiles_[other];
    const int direction = directionOfStep(beside.cell - cell);
    entry.neighbours[direction] = static_cast<int8_t>(other);
    beside.neighbours[opposite(direction)] = static_cast<int8_t>(number);
    beside.ring |= itself;
    const int ours = halfOnEdge(tile, direction);
    const int theirs = halfOnEdge(beside.laid, opposite(direction));
    corridors[ours] |=
        beside.corridors[theirs] & allIf(terrainAt(tile.tile, ours) == terrainAt(beside.laid.tile, theirs));
  }
  noteCorridors(tile.tile, corridors);
  return number;
}

void Board::noteCorridors(Tile tile, std::array<Cells, 2> corridors) {
  const Cells both = (corridors[0] | corridors[1]) & allIf(tile.keystone());
  const Cells first = corridors[0] | both;
  const Cells second = corridors[1] | both;
  for (const int member : EachBit(first | second)) {
    Entry& entry = tiles_[member];
    const Cells ofFirst = first & allIf((first >> member & 1) != 0);
    const Cells ofSecond = second & allIf((second >> member & 1) != 0);
    for (const int side : {0, 1}) {
      const Terrain terrain = terrainAt(entry.laid.tile, side);
      entry.corridors[side] |= (ofFirst & allIf(terrain == tile.first)) | (ofSecond & allIf(terrain == tile.second));
    }
  }
  largest_[tile.first] = std::max(largest_[tile.first], countBits(first));
  largest_[tile.second] = std::max(largest_[tile.second], countBits(second));
}

Board::Cells Board::around(Hex cell) const {
  Cells found = 0;
  for (const Hex step : kSteps) found |= inRow_[bandOf(cell.r + step.r)] & inColumn_[bandOf(cell.q + step.q)];
  // Within half the bands of the origin, no two cells share both bands.
  if (spread_ >= kBands / 2 || reachOf(cell) + 1 >= kBands / 2) {
    for (const int tile : EachBit(found)) found &= ~(Cells{distance(place(tile), cell) != 1} << tile);
  }
  return found;
}

std::optional<Animal> Board::token(int tile) const {
  for (const Animal animal : kAnimals) {
    if ((tokens_[animal] >> tile & 1) != 0) return animal;
  }
  return std::nullopt;
}

}  // namespace kibitzer::cascadia

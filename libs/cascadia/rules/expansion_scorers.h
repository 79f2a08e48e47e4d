#pragma once

#include <algorithm>
#include <span>

#include "cascadia/rules/earners.h"
#include "cascadia/rules/grid_with_spot.h"
#include "cascadia/rules/wildlife.h"
#include "cascadia/rules/window.h"

// The scorers of the cards E to G. Those that end in "Among" are also given the cells that meet the card's condition,
// which come from the tiles, or from the answers of a quick score.

namespace kibitzer::cascadia {

/// The condition is to be on a tile that shows a terrain.
template <Terrain Shown, auto Among>
constexpr auto kOn = [](const auto& s) {
  return Among(s, s.grid.showing(Shown));  // NOLINT(google-readability-casting): Clang makes a cast of the parameter
};

template <auto Among>
consteval Question yesOrNo() {
  return {0, 1, [](const Scoring<Board>& s, std::span<const int> figures) {
            Board::Cells yes = 0;
            for (const int cell : EachBit(s.own())) yes |= Board::Cells{figures[cell] != 0} << cell;
            return Among(s, yes);
          }};
}

/// Some cells as a formation over the tokens of their animal.
template <class Cells>
Formation formationOf(Cells tokens, Cells some, int points) {
  uint32_t ranks = 0;
  for (const int cell : EachBit(some)) ranks |= 1U << countBits(tokens & ((Cells{1} << cell) - 1));
  return {ranks, points};
}

inline int bestPackingInAnyOrder(Formations& formations) {
  std::ranges::sort(formations, {}, [](const Formation& each) { return lowestBit(each.tokens); });
  return bestPacking(formations);
}

/// Visits each two cells that touch once, with those that touch both.
template <class Grid, class Cells, class Visit>
void forEachTouchingPair(const Grid& grid, Cells cells, Visit visit) {
  for (const int a : EachBit(cells)) {
    for (const int b : EachBit((grid.ring(a) & cells) >> a << a))
      visit(Cells{1} << a | Cells{1} << b, grid.ring(a) & grid.ring(b) & cells);
  }
}

/// Visits each three cells that all touch, once.
template <class Grid, class Cells, class Visit>
void forEachTriangle(const Grid& grid, Cells cells, Visit visit) {
  forEachTouchingPair(grid, cells, [&](Cells pair, Cells beside) {
    for (const int third : EachBit(beside)) {
      if (Cells{1} << third > pair) visit(pair | Cells{1} << third);
    }
  });
}

/// Visits each three cells that bend round another, once.
template <class Grid, class Cells, class Visit>
void forEachArc(const Grid& grid, Cells cells, Visit visit) {
  for (const int middle : EachBit(cells)) {
    const Cells beside = grid.ring(middle) & cells;
    for (const int a : EachBit(beside)) {
      for (const int b : EachBit(beside >> a >> 1 << 1 << a)) {
        if (directionTo(grid.place(a), grid.place(b)) < 0) visit(Cells{1} << a | Cells{1} << middle | Cells{1} << b);
      }
    }
  }
}

constexpr auto kEachLoneAmong = [](const auto& s, auto among) {
  return s.points(1) * countBits(apart(s.grid, s.own()) & among);
};

constexpr auto kEachLoneBesideGap = [](const auto& s) {
  decltype(s.own()) atTheEdge = 0;
  for (const int cell : EachBit(s.own())) atTheEdge |= decltype(atTheEdge){s.grid.besideGap(cell)} << cell;
  return kEachLoneAmong(s, atTheEdge);
};

constexpr auto kEachGroupTouchingAllKinds = [](const auto& s) {
  int total = 0;
  forEachGroup(s.grid, s.own(), [&](auto group) {
    if (kindsOn(s.tokens, s.grid.near(group) | group) == kAnimalCount) total += s.points(countBits(group));
  });
  return total;
};

/// The number of groups of exactly two, of which at least one meets the condition.
constexpr auto kByNumberOfPairsAmong = [](const auto& s, auto among) {
  int pairs = 0;
  forEachGroup(s.grid, s.own(), [&](auto group) { pairs += countBits(group) == 2 && (group & among) != 0 ? 1 : 0; });
  return s.points(pairs);
};

/// The most arcs of three that share no token.
constexpr auto kByNumberOfArcs = [](const auto& s) {
  Formations arcs;
  forEachArc(s.grid, s.own(), [&](auto arc) { arcs.push_back(formationOf(s.own(), arc, 1)); });
  return s.points(bestPackingInAnyOrder(arcs));
};

/// Each triangle of the best division of the `allowed` tokens, less a point for each token beside it.
constexpr auto kTrianglesOf = [](const auto& s, auto allowed) {
  Formations triangles;
  forEachTriangle(s.grid, allowed, [&](auto triangle) {
    const int beside = countBits(s.grid.near(triangle) & ~triangle & (s.own() | s.others()));
    triangles.push_back(formationOf(s.own(), triangle, s.points(1) - beside));
  });
  return bestPackingInAnyOrder(triangles);
};

constexpr auto kEachTriangleLessNeighbours = [](const auto& s) { return kTrianglesOf(s, s.own()); };

/// Each single, pair, triangle and diamond of the best division, of which at least one meets the condition.
constexpr auto kEachDiamondAmong = [](const auto& s, auto among) {
  using Set = decltype(among);
  int total = 0;
  forEachGroup(s.grid, s.own(), [&](Set group) {
    Formations formations;
    const auto add = [&](Set some) {
      if ((some & among) != 0) formations.push_back(formationOf(group, some, s.points(countBits(some))));
    };
    for (const int cell : EachBit(group)) add(Set{1} << cell);
    forEachTriangle(s.grid, group, add);
    forEachTouchingPair(s.grid, group, [&](Set pair, Set beside) {
      add(pair);
      if (countBits(beside) == 2) add(pair | beside);
    });
    total += bestPackingInAnyOrder(formations);
  });
  return total;
};

/// Whether a run turns left and right in turn, from one end to the other. One or two tokens always do.
template <class Grid, class Cells>
bool isZigzag(const Grid& grid, Cells run) {
  if (countBits(run) <= 2) return true;
  int at = -1;
  for (const int cell : EachBit(run)) at = countBits(grid.ring(cell) & run) == 1 ? cell : at;
  if (at < 0) return false;
  std::array<Hex, 2> steps{};
  for (int count = 0; (run ^= Cells{1} << at) != 0; ++count) {
    const int next = lowestBit(grid.ring(at) & run);
    const Hex step = grid.place(next) - grid.place(at);
    if (count >= 2 && step != steps[count % 2]) return false;
    steps[count % 2] = step;
    at = next;
  }
  return steps[0] != steps[1];
}

constexpr auto kEachZigzag = [](const auto& s) {
  int total = 0;
  forEachRun(s.grid, s.readings, s.own(),
             [&](auto run) { total += isZigzag(s.grid, run) ? s.points(countBits(run)) : 0; });
  return total;
};

constexpr auto kEachRunAndBearsBeside = [](const auto& s) {
  int total = 0;
  forEachRun(s.grid, s.readings, s.own(),
             [&](auto run) { total += s.points(countBits(run)) + countBits(s.grid.near(run) & s.tokens[Bear]); });
  return total;
};

/// Each run by its length, and a point for each of its tokens that meets the condition.
constexpr auto kEachRunAndThoseAmong = [](const auto& s, auto among) {
  int total = 0;
  forEachRun(s.grid, s.readings, s.own(),
             [&](auto run) { total += s.points(countBits(run)) + countBits(run & among); });
  return total;
};

/// The hawks that see just one other, which sees just them.
template <class Grid, class Cells>
Cells inCouples(const Grid& grid, Cells hawks) {
  FixedVector<Cells, size_t{3} * kMaxPacked> lines;
  Cells once = 0;
  Cells twice = 0;
  forEachSightLine(grid, hawks, [&](int a, int b) {
    const Cells ends = lines.push_back(Cells{1} << a | Cells{1} << b);
    twice |= once & ends;
    once |= ends;
  });
  Cells coupled = 0;
  for (const Cells ends : lines) coupled |= (ends & twice) == 0 ? ends : 0;
  return coupled;
}

constexpr auto kEachCouple = [](const auto& s) { return s.points(1) * countBits(inCouples(s.grid, s.own())) / 2; };

inline Board::Cells tokensInCouples(const Scorer& /*scorer*/, const Scoring<Board>& s) {
  return inCouples(s.grid, s.own());
}

/// The hawks that see a fox which is not adjacent. A hawk or a fox blocks the view.
template <class Grid, class Cells>
Cells seeingFox(const Grid& grid, Cells hawks, Cells foxes) {
  Cells seeing = 0;
  for (const int hawk : EachBit(hawks)) {
    for (const int fox : EachBit(foxes & ~grid.ring(hawk))) {
      if (directionTo(grid.place(hawk), grid.place(fox)) >= 0 && grid.between(hawk, fox, hawks | foxes) == 0)
        seeing |= Cells{1} << hawk;
    }
  }
  return seeing;
}

constexpr auto kByNumberSeeingFox = [](const auto& s) {
  return s.points(countBits(seeingFox(s.grid, s.own(), s.tokens[Fox])));
};

inline Board::Cells tokensSeeingFox(const Scorer& /*scorer*/, const Scoring<Board>& s) {
  return seeingFox(s.grid, s.own(), s.tokens[Fox]);
}

constexpr int kTerrainsBetweenHawks = 3;

template <class Grid>
int terrainsBetween(const Grid& grid, int a, int b) {
  int terrains = 0;
  for (const Terrain terrain : kTerrains) terrains += grid.between(a, b, grid.showing(terrain)) != 0 ? 1 : 0;
  return terrains;
}

/// The most pairs in sight that the `allowed` tokens form, with enough terrains between the two.
constexpr auto kPairsOverTerrainsOf = [](const auto& s, auto allowed) {
  Formations pairs;
  forEachSightLine(s.grid, s.own(), [&](int a, int b) {
    if ((allowed >> a & allowed >> b & 1) != 0 && terrainsBetween(s.grid, a, b) >= kTerrainsBetweenHawks)
      pairs.push_back(pairOf(s.own(), a, b, 1));
  });
  return s.points(bestPacking(pairs));
};

constexpr auto kByNumberOfPairsOverTerrains = [](const auto& s) { return kPairsOverTerrainsOf(s, s.own()); };

constexpr auto kByHalfOfThoseAmong = [](const auto& s, auto among) { return s.points(countBits(s.own() & among) / 2); };

constexpr auto kTokensBeside = [](const auto& s, int cell) {
  return countBits(s.grid.ring(cell) & (s.own() | s.others()));
};
constexpr auto kKindsBeside = [](const auto& s, int cell) { return kindsOn(s.tokens, s.grid.ring(cell)); };
constexpr auto kTerrainsFacing = [](const auto& s, int cell) { return countBits(s.grid.terrainsFacing(cell)); };

/// Each token, by a count of its own.
template <auto Count>
constexpr auto kEachBy = [](const auto& s) {
  int total = 0;
  for (const int cell : EachBit(s.own())) total += s.points(Count(s, cell));
  return total;
};

template <auto Count>
Board::Cells tokensScoringBy(const Scorer& /*scorer*/, const Scoring<Board>& s) {
  Board::Cells found = 0;
  for (const int cell : EachBit(s.own())) found |= Board::Cells{s.points(Count(s, cell)) > 0} << cell;
  return found;
}

inline int eachByFigure(const Scoring<Board>& s, std::span<const int> figures) {
  int total = 0;
  for (const int cell : EachBit(s.own())) total += s.points(figures[cell]);
  return total;
}

}  // namespace kibitzer::cascadia

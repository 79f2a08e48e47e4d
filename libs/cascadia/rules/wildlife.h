#pragma once

#include <array>

#include "cascadia/rules/packing.h"
#include "cascadia/rules/scorer.h"
#include "core/bits.h"

// What tokens form on any grid: groups, runs, lines of sight and pairs.
namespace kibitzer::cascadia {

/// The animals other than fox.
constexpr std::array<Animal, 4> kPrey{Bear, Elk, Salmon, Hawk};

/// The connected part of `cells` that holds `seed`.
template <class Grid, class Cells>
Cells groupAround(const Grid& grid, Cells seed, Cells cells) {
  Cells group = seed;
  for (Cells edge = seed; (edge = grid.near(edge) & cells & ~group) != 0;) group |= edge;
  return group;
}

template <class Grid, class Cells, class Visit>
void forEachGroup(const Grid& grid, Cells cells, Visit visit) {
  while (cells != 0) {
    const Cells group = groupAround(grid, cells & -cells, cells);
    cells ^= group;
    visit(group);
  }
}

/// How many different animals are on the cells.
template <class Cells>
int kindsOn(const PerAnimal<Cells>& tokens, Cells cells) {
  int kinds = 0;
  for (const Cells animal : tokens) kinds += (animal & cells) != 0 ? 1 : 0;
  return kinds;
}

/// How many animals other than fox are on two or more of the cells.
template <class Cells>
int pairsOn(const PerAnimal<Cells>& tokens, Cells cells) {
  int pairs = 0;
  for (const Animal animal : kPrey) pairs += countBits(tokens[animal] & cells) >= 2 ? 1 : 0;
  return pairs;
}

/// The tokens that touch none of the others.
template <class Grid, class Cells>
Cells apart(const Grid& grid, Cells tokens) {
  return tokens & ~grid.near(tokens);
}

/// Visits each run of salmon, whether or not it is long enough to score.
template <class Grid, class Cells, class Visit>
void forEachRun(const Grid& grid, Readings readings, Cells salmon, Visit visit) {
  Cells crowded = 0;
  for (const int cell : EachBit(salmon)) {
    if (countBits(grid.ring(cell) & salmon) >= 3) crowded |= Cells{1} << cell;
  }
  if (!readings.trimmedBranches) crowded = groupAround(grid, crowded, salmon);
  forEachGroup(grid, salmon & ~crowded, visit);
}

/// Visits each line of sight once, as its two hawks' cells, in order of the lower cell.
template <class Grid, class Cells, class Visit>
void forEachSightLine(const Grid& grid, Cells hawks, Visit visit) {
  for (Cells later = hawks; later != 0;) {
    const int from = lowestBit(later);
    later &= later - 1;
    for (const int to : EachBit(later & ~grid.ring(from))) {
      if (directionTo(grid.place(from), grid.place(to)) < 0) continue;
      if (grid.between(from, to, hawks) == 0) visit(from, to);
    }
  }
}

/// The hawks that see another.
template <class Grid, class Cells>
Cells inSight(const Grid& grid, Cells hawks) {
  Cells seeing = 0;
  forEachSightLine(grid, hawks, [&](int a, int b) { seeing |= Cells{1} << a | Cells{1} << b; });
  return seeing;
}

/// Two cells as a formation over the tokens of their animal.
template <class Cells>
Formation pairOf(Cells tokens, int a, int b, int points) {
  const auto rank = [&](int cell) { return 1U << countBits(tokens & ((Cells{1} << cell) - 1)); };
  return {rank(a) | rank(b), points};
}

/// The best pairing of the `allowed` tokens that see each other, each pair scored by the kinds of animal between.
template <class Grid, class Cells>
int bestPairsInSight(const Scoring<Grid>& s, Cells allowed) {
  Formations pairs;
  forEachSightLine(s.grid, s.own(), [&](int a, int b) {
    const int points = s.points(kindsOn(s.tokens, s.grid.between(a, b, s.others())));
    if (points > 0 && (allowed >> a & allowed >> b & 1) != 0) pairs.push_back(pairOf(s.own(), a, b, points));
  });
  return bestPacking(pairs);
}

}  // namespace kibitzer::cascadia

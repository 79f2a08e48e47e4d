#pragma once

#include <algorithm>

#include "cascadia/rules/elk.h"
#include "cascadia/rules/packing.h"
#include "cascadia/rules/points.h"
#include "cascadia/rules/rules.h"
#include "core/bits.h"

// The wildlife cards, written once for any grid of numbered cells. A grid has
//   Cells                     an unsigned type with a bit for each cell
//   ring(cell)                the cell's neighbours
//   near(cells)               every neighbour of any of the cells
//   place(cell)               its Hex
//   between(a, b, cells)      those of the cells that are strictly between two on one straight line
namespace kibitzer::cascadia {

template <class Grid>
using Tokens = PerAnimal<typename Grid::Cells>;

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
  for (const Animal animal : {Bear, Elk, Salmon, Hawk}) pairs += countBits(tokens[animal] & cells) >= 2 ? 1 : 0;
  return pairs;
}

/// The bear cards, and every animal in the family and intermediate variants.
template <class Grid, class Cells>
int scoreGroups(const Grid& grid, Card card, Cells tokens) {
  int points = 0;
  int pairs = 0;
  unsigned sizes = 0;
  forEachGroup(grid, tokens, [&](Cells group) {
    const int size = countBits(group);
    points += kGroupPoints[static_cast<int>(card)](size);
    pairs += size == 2 ? 1 : 0;
    sizes |= 1U << size;
  });
  if (card == Card::A) return kBearPairs(pairs);
  return points + (card == Card::C && (sizes & 0b1110) == 0b1110 ? kBearAllSizesBonus : 0);
}

/// Whether elk that do not touch can be in one formation.
constexpr bool elkScoreAcrossGaps(const Rules& rules) {
  return rules.cards[Elk] == Card::D && rules.readings.ringsWithGaps;
}

template <class Grid, class Cells>
int scoreElk(const Grid& grid, const Rules& rules, Cells elk) {
  const Card card = rules.cards[Elk];
  const auto divide = [&](Cells some) {
    ElkCells places;
    for (const int cell : EachBit(some)) places.push_back(grid.place(cell));
    return bestElkDivision(card, rules.readings, places);
  };
  if (elkScoreAcrossGaps(rules)) return divide(elk);
  int points = 0;
  forEachGroup(grid, elk, [&](Cells group) {
    const int size = countBits(group);
    if (card == Card::C && size <= kLargestHerd) {
      points += kElkHerds(size);
    } else {
      points += size <= 2 ? kElkShapes(size) : divide(group);  // cards A, B and D agree on one and two
    }
  });
  return points;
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

template <class Grid>
int scoreSalmon(const Grid& grid, const Rules& rules, const Tokens<Grid>& tokens) {
  int points = 0;
  forEachRun(grid, rules.readings, tokens[Salmon], [&](typename Grid::Cells run) {
    const int length = countBits(run);
    if (rules.cards[Salmon] != Card::D) {
      points += kSalmonRuns[static_cast<int>(rules.cards[Salmon])](length);
    } else if (length >= kShortestSurroundedRun) {
      points += length + countBits(grid.near(run) & (tokens[Bear] | tokens[Elk] | tokens[Hawk] | tokens[Fox]));
    }
  });
  return points;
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

/// Two cells as a formation over the tokens of their animal.
template <class Cells>
Formation pairOf(Cells tokens, int a, int b, int points) {
  const auto rank = [&](int cell) { return 1U << countBits(tokens & ((Cells{1} << cell) - 1)); };
  return {rank(a) | rank(b), points};
}

template <class Grid>
int scoreHawks(const Grid& grid, Card card, const Tokens<Grid>& tokens) {
  using Cells = typename Grid::Cells;
  const Cells hawks = tokens[Hawk];
  if (card == Card::A) return kSolitaryHawks(countBits(hawks & ~grid.near(hawks)));
  if (card == Card::D) {
    const Cells others = tokens[Bear] | tokens[Elk] | tokens[Salmon] | tokens[Fox];
    Formations pairs;
    forEachSightLine(grid, hawks, [&](int a, int b) {
      const int points = kHawkPairs(kindsOn(tokens, grid.between(a, b, others)));
      if (points > 0) pairs.push_back(pairOf(hawks, a, b, points));
    });
    return bestPacking(pairs);
  }
  int lines = 0;
  Cells seeing = 0;
  forEachSightLine(grid, hawks, [&](int a, int b) {
    ++lines;
    seeing |= Cells{1} << a | Cells{1} << b;
  });
  return card == Card::C ? lines * kHawkLinePoints : kConnectedHawks(countBits(seeing & ~grid.near(hawks)));
}

/// One fox with these neighbours, on card A, B or C.
template <class Cells>
int scoreFox(Card card, const PerAnimal<Cells>& tokens, Cells ring) {
  if (card == Card::A) return kindsOn(tokens, ring);
  if (card == Card::B) return kFoxPairs(pairsOn(tokens, ring));
  int commonest = 0;
  for (const Animal animal : {Bear, Elk, Salmon, Hawk})
    commonest = std::max(commonest, countBits(tokens[animal] & ring));
  return commonest;
}

template <class Grid>
int scoreFoxes(const Grid& grid, Card card, const Tokens<Grid>& tokens) {
  const auto foxes = tokens[Fox];
  if (card != Card::D) {
    int points = 0;
    for (const int fox : EachBit(foxes)) points += scoreFox(card, tokens, grid.ring(fox));
    return points;
  }
  Formations duos;
  for (const int a : EachBit(foxes)) {
    for (const int b : EachBit((grid.ring(a) & foxes) >> a << a)) {
      const int points = kFoxDuos(pairsOn(tokens, grid.ring(a) | grid.ring(b)));
      if (points > 0) duos.push_back(pairOf(foxes, a, b, points));
    }
  }
  return bestPacking(duos);
}

/// What one animal's card scores.
template <class Grid>
int scoreAnimal(const Grid& grid, const Rules& rules, const Tokens<Grid>& tokens, Animal animal) {
  const Card card = rules.cards[animal];
  if (animal == Bear || scoresGroupsAlone(card)) return scoreGroups(grid, card, tokens[animal]);
  if (animal == Elk) return scoreElk(grid, rules, tokens[Elk]);
  if (animal == Salmon) return scoreSalmon(grid, rules, tokens);
  return animal == Hawk ? scoreHawks(grid, card, tokens) : scoreFoxes(grid, card, tokens);
}

/// Whether an animal's card looks at the tokens of other animals.
constexpr bool looksAtOthers(Animal animal, Card card) {
  return animal == Fox ? !scoresGroupsAlone(card) : card == Card::D && (animal == Salmon || animal == Hawk);
}

}  // namespace kibitzer::cascadia

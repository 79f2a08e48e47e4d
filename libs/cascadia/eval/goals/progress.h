#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "cascadia/eval/goal_weights.h"
#include "cascadia/eval/seat_context.h"
#include "cascadia/eval/terrain_features.h"
#include "cascadia/eval/wildlife_view.h"
#include "cascadia/rules/scenarios.h"

// What the evaluation knows of how near a goal is. After a change of meaning here, fit the goals' weights again.
namespace kibitzer::cascadia {

/// A seat right after a draft, before anything is drawn.
struct Afterstate {
  const Rules& rules;
  const WildlifeView& view;
  const Leftovers& left;
  const PerAnimal<float>& plenty;  ///< by how much each animal's share of the bag exceeds a fifth, in fifths
  Area tiles;
  Area forests;    ///< the tiles that show any
  Area keystones;  ///< this and `ready` have only the tiles without a token
  PerAnimal<Area> ready;
  int nature;
  int natureToKeep;  ///< for a goal
  int turnsLeft;

  /// The cells that hold the animal if it comes, or may be given a tile that does.
  Area usable(Animal animal) const { return ready[animal] | ~tiles; }
  /// The luck of the draws to come grows as the root of their number, so most inputs are multiplied by this.
  float scale() const { return 1 / std::sqrt(static_cast<float>(turnsLeft)); }
  /// The nature tokens that are free to spend, as far as so many ever are.
  int usefulNature() const { return std::min({nature - natureToKeep, 2 * turnsLeft, 6}); }
};

struct Progress {
  enum class Status : uint8_t { Open, Met, Failed };

  Status status = Status::Open;
  float need = 0;       ///< about how many more tokens it takes
  Area focus = 0;       ///< the cells on which a new tile matters to it
  Area otherFocus = 0;  ///< those on which it matters in another way
  /// Only while it is open. The last two tell of the other goals, and GoalTerm fills them in.
  GoalVector inputs{};

  static Progress settled(bool met) { return {met ? Status::Met : Status::Failed}; }
};

template <class... Numbers>
  requires(sizeof...(Numbers) <= kGoalInputs - 2)
GoalVector goalInputs(Numbers... numbers) {
  return {static_cast<float>(numbers)...};
}

/// Of a requirement on tokens, other than the foxes' rings and the points of several animals.
Progress wildlifeProgress(const Requirement& goal, const Afterstate& after);
/// Of any two animals, from the progress of each and the chance that it has if it is played for.
Progress twoAnimalsProgress(std::span<const Progress> animals, const PerAnimal<float>& chances,
                            const Afterstate& after);
/// Of a number of terrains that must each reach some points.
Progress terrainProgress(const Requirement& goal, const Afterstate& after, const PerTerrain<TerrainFeatures>& terrains);
/// Of a sum of points, which the networks expect to end at `expected`.
Progress pointsProgress(const Requirement& goal, const Afterstate& after, float expected);

}  // namespace kibitzer::cascadia

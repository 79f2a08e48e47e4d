#pragma once

#include <array>

namespace kibitzer::cascadia {

constexpr int kGoalInputs = 24;
constexpr int kMostGoals = 9;

/// The inputs of the logistic regression that gives one goal's chance, or its weights.
using GoalVector = std::array<float, kGoalInputs>;

struct ScenarioWeights {
  float pointsGivenUp;  ///< for the goals, in each turn to come
  /// In the order of GoalTerm::goals. A ban has no inputs.
  std::array<GoalVector, kMostGoals> goals;
};

const ScenarioWeights& learntWeights(int scenario);

}  // namespace kibitzer::cascadia

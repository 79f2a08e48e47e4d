#pragma once

#include <span>

#include "cascadia/eval/goals/fox_rings.h"
#include "cascadia/eval/move_prior.h"

namespace kibitzer::cascadia {

/// The goal term of one scenario's values, as engine/passing.h defines it. Each goal has a chance of being met by a
/// player who goes on without search, and the chance of passing is taken to be their product.
class GoalTerm {
 public:
  using Goals = FixedVector<Requirement, kMostGoals>;
  using Progresses = FixedVector<Progress, kMostGoals>;

  GoalTerm(int scenario, const Rules& rules, ValueEstimator& estimator);

  /// Starts the turn that the estimator and the prior have started, and steers the prior's choice of rotations.
  void setTurn(const Seat& seat, const Table& table, MovePrior& prior);
  /// Steers the prior's scores for the drafts of one pair with its token on one spot.
  void guide(Pair pair, int spot, SiteScores& scores);
  /// About what one more point adds to a value in this turn, since it helps to pass too. The prior's scores are points.
  float worthOfAPoint() const { return worthOfAPoint_; }
  /// Completes the networks' value of a draft.
  Value addTo(Value value, const Candidate& draft);
  /// The same where the window does not show the whole seat, which is `after` once the draft is made.
  Value addOnWideBoard(Value value, const Candidate& draft, const Seat& after);

  // The rest is for fitting the weights.

  /// The scenario's requirements, and then one for each animal if some number of them must reach some points.
  const Goals& goals() const { return goals_; }
  /// How many of them are multiplied. Any others are the animals, of which the last of those asks for two.
  int factors() const { return factors_; }
  /// Of each goal, after a draft to which the networks give that value.
  Progresses progresses(Value value, const Candidate& draft);
  /// They must outlive it.
  void setWeights(const ScenarioWeights& weights) { weights_ = &weights; }
  static float chanceOf(const Progress& progress, const GoalVector& weights);

 private:
  Afterstate afterstateOf(const Candidate& draft);
  /// Of the goals that the tokens decide; the others count as met. It follows the first `plans` plans for the foxes.
  Progresses wildlifeProgresses(const Afterstate& after, int plans) const;
  float chanceOf(const Progresses& all) const;
  /// Sets the worth of a point, and that of a pass to the prior.
  void weighPoints(const Afterstate& before);
  void choosePlans(const Afterstate& before, int goal);
  /// By the terrain, what one more tile in its leading corridor adds to the goal's chance.
  PerTerrain<float> chancesOfGrowth(const Afterstate& before, int goal) const;

  int scenario_;
  Rules rules_;
  ValueEstimator& estimator_;
  const ScenarioWeights* weights_;
  Goals goals_;
  int natureToKeep_ = 0;
  bool everyAnimal_ = false;  ///< whether each has a goal of its own

  int factors_ = 0;

  const Table* table_ = nullptr;
  int nature_ = 0;
  Area forests_ = 0;
  PerAnimal<float> plenty_{};
  unsigned brokenBans_ = 0;  ///< a bit for each goal
  float worthOfAPoint_ = 1;
  float priorPointsOfAPass_ = 0;
  FoxPlans plans_;  ///< the likeliest first
};

}  // namespace kibitzer::cascadia

#include "cascadia/engine/objective.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "cascadia/engine/win_model.h"
#include "core/exponential.h"

namespace kibitzer::cascadia {
namespace {

/// A game that is further decided than these log odds is played as if it were not, or a few lucky futures would make
/// every choice.
constexpr double kMostLogOdds = 1.5;

/// With fewer, the luckiest of the fifteen wipes would seem to take something from the rivals.
constexpr int kFewestFuturesOfADenial = 100;

}  // namespace

Objective::Objective(const State& state, const OpponentModel& rivals, const ValuedDraft& best, int futures)
    : state_(&state), rivals_(&rivals), futures_(futures) {
  const double slope = logOddsOfAPoint(0);
  const Targets targets = targetsAfter(best.move);
  const double highest = std::ranges::max(targets);
  double sum = 0;
  for (const double target : targets) sum += weights_.push_back(exponential(slope * (target - highest)));
  for (double& weight : weights_) weight /= sum;
  // The logarithm of the sum, which is from 1 to the number of rivals, nearly.
  const double crowd = (sum - 1) / std::sqrt(sum);
  const double logOdds = std::clamp(slope * (best.value.sum() - highest) - crowd, -kMostLogOdds, kMostLogOdds);
  evenLead_ = lead(best.move, best.value) - logOdds / slope;
  pointsOfAWin_ = 1 / (slope * logistic(logOdds) * logistic(-logOdds));
}

double Objective::logOddsOfAPoint(int turnsPlayed) const {
  // A rollout shows some of the mover's luck, but none of the rivals'.
  const int turnsLeft = state_->mover().turnsLeft() - 1;
  return WinModel::learnt(state_->players).logOddsOfAPoint(turnsLeft - turnsPlayed, turnsLeft);
}

Objective::Targets Objective::targetsAfter(const Move& draft, unsigned replaced) const {
  const OpponentModel::Values usual = rivals_->usual();
  const OpponentModel::Values after =
      rivals_->expectAfter(state_->table, replaced, draft.tileSlot, draft.tokenSlot, futures_);
  const auto count = static_cast<float>(usual.size());
  float meanMargin = 0;
  for (const Value rival : usual) meanMargin += rival.bonus / count;
  // The mover's own value has its bonuses less the rivals' mean. What is left to add is how far each rival's bonuses
  // are above that mean, and what this draft changes in them.
  Targets targets;
  for (int rival = 0; rival < usual.size(); ++rival) {
    const float aboveMean = (usual[rival].bonus - meanMargin) * count / (count + 1);
    targets.push_back(after[rival].base + aboveMean + after[rival].bonus - usual[rival].bonus);
  }
  return targets;
}

double Objective::weighted(const Targets& targets) const {
  return std::inner_product(targets.begin(), targets.end(), weights_.begin(), 0.0);
}

double Objective::denial(const Move& replacement, const Move& draft) {
  if (futures_ < kFewestFuturesOfADenial) return 0;
  return -lead(draft, {}) - weighted(targetsAfter(draft, replacedSlots(replacement, state_->table)));
}

double Objective::lead(const Move& draft, Value value) {
  if (!toWin()) return value.sum();
  std::optional<double>& target = targets_[draft.tileSlot][draft.tokenSlot];
  if (!target) target = weighted(targetsAfter(draft));
  return value.sum() - *target;
}

double Objective::utility(double lead, int turnsPlayed) const {
  return toWin() ? pointsOfAWin_ * logistic(logOddsOfAPoint(turnsPlayed) * (lead - evenLead_)) : lead;
}

}  // namespace kibitzer::cascadia

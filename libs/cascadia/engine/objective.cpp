#include "cascadia/engine/objective.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace kibitzer::cascadia {
namespace {

/// The scale of the logistic curve from a lead to a win is this times the root of the turns left.
constexpr double kSpreadOfATurn = 0.65;

/// Far too little to show in a probability, but it keeps moves in order when the game is as good as decided.
constexpr double kWorthOfAPoint = 1e-9;

/// e to the x, nearly, by arithmetic that rounds alike on every machine.
double exponential(double x) {
  double power = 1 + std::max(std::min(x, 200.0), -200.0) / 1024;
  for (int doubling = 0; doubling < 10; ++doubling) power *= power;
  return power;
}

}  // namespace

Objective::Objective(const State& state, const OpponentModel& rivals, int futures)
    : state_(&state), rivals_(&rivals), futures_(futures) {}

void Objective::prepare(const Move& draft) {
  std::optional<Targets>& targets = targets_[draft.tileSlot][draft.tokenSlot];
  if (!toWin() || targets) return;
  const OpponentModel::Values usual = rivals_->usual();
  const OpponentModel::Values after = rivals_->expectAfter(state_->table, draft.tileSlot, draft.tokenSlot, futures_);
  const auto count = static_cast<float>(usual.size());
  float meanMargin = 0;
  for (const Value rival : usual) meanMargin += rival.bonus / count;
  // The mover's own value has its bonuses less the rivals' mean. What is left to add is how far each rival's bonuses
  // are above that mean, and what this draft changes in them.
  targets.emplace();
  for (int rival = 0; rival < usual.size(); ++rival) {
    const float aboveMean = (usual[rival].bonus - meanMargin) * count / (count + 1);
    targets->push_back(after[rival].base + aboveMean + after[rival].bonus - usual[rival].bonus);
  }
}

double Objective::utility(const Move& draft, Value value, int turnsPlayed) const {
  if (!toWin()) return value.sum();
  assert(targets_[draft.tileSlot][draft.tokenSlot]);
  // The rivals' luck is all still to come, but some of the mover's is already in the value.
  const double turns = state_->mover().turnsLeft() - 0.5 - turnsPlayed / 2.0;
  const double scale = kSpreadOfATurn * std::sqrt(turns);
  double odds = 1;
  for (const float target : *targets_[draft.tileSlot][draft.tokenSlot])
    odds += exponential((target - value.sum()) / scale);
  return 1 / odds + kWorthOfAPoint * value.sum();
}

}  // namespace kibitzer::cascadia

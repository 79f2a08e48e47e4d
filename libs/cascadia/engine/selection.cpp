#include "cascadia/engine/selection.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "cascadia/engine/exponential.h"

namespace kibitzer::cascadia {
namespace {

using Estimate = Selection::Estimate;

/// The best draft of each pair gets at least this share of the effort of the most searched move.
constexpr double kPairShare = 1.0 / 12;
/// A batch holds no arm that promises less than this share of what its first does.
constexpr double kLeastPromise = 0.25;

Estimate operator+(Estimate a, Estimate b) { return {a.lead + b.lead, a.base + b.base, a.goals + b.goals}; }
Estimate operator-(Estimate a, Estimate b) { return {a.lead - b.lead, a.base - b.base, a.goals - b.goals}; }
Estimate operator*(double factor, Estimate a) { return {factor * a.lead, factor * a.base, factor * a.goals}; }

/// The mean of the part of a standard variable that lies above `z`. The tail is heavier than a normal one, as that of
/// the evaluator's errors is.
double meanExcess(double z) {
  constexpr double kTail = 0.1;
  return 0.4 * exponential(-1.25 * z - kTail * z * z);
}

/// How the evaluator's error in the gap between two moves compares with the usual.
double unlikeness(const Move& a, const Move& b) {
  if (a.kind != b.kind || a.tileSlot != b.tileSlot || a.tokenSlot != b.tokenSlot) return 1.2;
  return a.cell != b.cell ? 1 : a.spot != b.spot ? 0.8 : 0.6;
}

}  // namespace

Selection::Selection(std::vector<Arm> arms, int turnsAhead, double unit)
    : schedule_(turnsAhead), arms_(std::move(arms)), unit_(unit) {
  assert(!arms_.empty());
}

const Selection::Arm& Selection::leader() const {
  return *std::ranges::max_element(arms_, {}, [](const Arm& arm) { return arm.estimate.lead; });
}

/// The points that more stages of an arm are expected to add to the choice between it and another, for each turn
/// played.
double Selection::knowledgeGradient(const Arm& arm, const Arm& other) const {
  const Schedule::Stage& now = schedule_.stage(arm.stage());
  const double gap = std::abs(arm.estimate.lead - other.estimate.lead) / unit_;
  double most = 0;
  // One stage alone seldom overturns a gap, even where several would be worth their time.
  for (const int ahead : {1, 4, 10}) {
    const Schedule::Stage& then = schedule_.stage(arm.stage() + ahead);
    const double spread =
        unlikeness(arm.move, other.move) * std::sqrt(std::max(now.gapVariance - then.gapVariance, 1e-12));
    most = std::max(most, spread * meanExcess(gap / spread) / (then.turnsPlayed - now.turnsPlayed));
  }
  return most;
}

std::vector<int> Selection::next(double turns) const {
  if (arms_.size() < 2) return {};
  std::vector<const Arm*> ranked;
  for (const Arm& arm : arms_) ranked.push_back(&arm);
  std::ranges::stable_sort(ranked, std::greater{}, [](const Arm* arm) { return arm->estimate.lead; });
  const int furthest = std::ranges::max_element(arms_, {}, &Arm::stage)->stage();
  const bool aloneInFront = std::ranges::count(arms_, furthest, &Arm::stage) == 1;

  std::vector<int> chosen;
  std::vector<std::pair<double, int>> promises;
  unsigned pairsSeen = 0;
  for (const Arm* arm : ranked) {
    const auto index = static_cast<int>(arm - arms_.data());
    const unsigned pair = arm->move.kind == Move::Kind::Draft && !arm->move.split() ? 1U << arm->move.tileSlot : 0;
    if ((pair & ~pairsSeen) != 0 &&
        schedule_.stage(arm->stage() + 1).turnsPlayed <= kPairShare * schedule_.stage(furthest).turnsPlayed) {
      chosen.push_back(index);
    } else if (!aloneInFront || arm->stage() < furthest) {  // futures that no other move meets tell nothing of a gap
      promises.emplace_back(knowledgeGradient(*arm, *ranked[arm == ranked[0] ? 1 : 0]), index);
    }
    pairsSeen |= pair;
  }
  std::ranges::stable_sort(promises, std::greater{}, &std::pair<double, int>::first);
  for (const auto& [promise, index] : promises) {
    if (turns <= 0 || promise < kLeastPromise * promises[0].first) break;
    const Schedule::Stage& stage = schedule_.stage(arms_[index].stage() + 1);
    turns -= stage.futures * stage.depth;
    chosen.push_back(index);
  }
  return chosen;
}

void Selection::advance(int arm, const Differences& sums) {
  Arm& advanced = arms_[arm];
  const Schedule::Stage& stage = schedule_.stage(advanced.stage() + 1);
  Estimate correction;
  for (int turn = 0; turn < stage.depth; ++turn) {
    advanced.sums[turn] = advanced.sums[turn] + sums[turn];
    correction = correction + stage.weights[turn] / stage.samples[turn] * advanced.sums[turn];
  }
  advanced.corrections.push_back(correction);
}

// What a stage changes in all its arms alike is the luck of its futures, or holds for every move. An arm that has not
// come that far is given the same change, so that arms at different stages can be compared.
void Selection::estimate() {
  const int furthest = std::ranges::max_element(arms_, {}, &Arm::stage)->stage();
  std::vector<Estimate> common(furthest + 1);
  for (int stage = 1; stage <= furthest; ++stage) {
    Estimate sum;
    int count = 0;
    for (const Arm& arm : arms_) {
      if (arm.stage() < stage) continue;
      sum = sum + arm.corrections[stage] - arm.corrections[stage - 1];
      ++count;
    }
    common[stage] = common[stage - 1] + 1.0 / count * sum;
  }
  common_ = common.back();
  for (Arm& arm : arms_) arm.estimate = arm.prior + arm.corrections.back() + (common_ - common[arm.stage()]);
}

}  // namespace kibitzer::cascadia

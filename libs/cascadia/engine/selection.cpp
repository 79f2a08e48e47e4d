#include "cascadia/engine/selection.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "core/exponential.h"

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
  constexpr double kWidening = 1.5;
  const double scaled = z / kWidening;
  return 0.4 * exponential(-1.25 * scaled - 0.1 * scaled * scaled);
}

/// The variance of the evaluator's error in the gap between two moves, as a multiple of the schedule's.
double unlikeness(const Move& a, const Move& b) {
  if (a.kind != b.kind || a.tileSlot != b.tileSlot || a.tokenSlot != b.tokenSlot) return 1.6;
  return a.cell != b.cell && a.spot != b.spot ? 0.9 : a.cell != b.cell || a.spot != b.spot ? 0.7 : 0.25;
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
        std::sqrt(unlikeness(arm.move, other.move) * std::max(now.gapVariance - then.gapVariance, 1e-12));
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
    const double share = arm->asked ? 1 : (pair & ~pairsSeen) != 0 ? kPairShare : 0;
    if (schedule_.stage(arm->stage()).turnsPlayed < share * schedule_.stage(furthest).turnsPlayed) {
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

// What a stage changes in all its arms alike is the luck of its futures, or holds for every move. So an arm that has
// not come that far is given the mean change of those that have, in which the moves that are most like it count most.
void Selection::estimate() {
  common_ = {};
  for (Arm& arm : arms_) arm.estimate = arm.prior + arm.corrections.back();
  std::vector<const Arm*> ahead;
  for (const Arm& arm : arms_) ahead.push_back(&arm);
  for (int stage = 1;; ++stage) {
    std::erase_if(ahead, [&](const Arm* arm) { return arm->stage() < stage; });
    if (ahead.empty()) return;
    const auto meanChange = [&](auto weightOf) {
      Estimate sum;
      double weights = 0;
      for (const Arm* arm : ahead) {
        const double weight = weightOf(arm->move);
        sum = sum + weight * (arm->corrections[stage] - arm->corrections[stage - 1]);
        weights += weight;
      }
      return 1 / weights * sum;
    };
    common_ = common_ + meanChange([](const Move& /*move*/) { return 1.0; });
    for (Arm& arm : arms_) {
      if (arm.stage() >= stage) continue;
      arm.estimate = arm.estimate + meanChange([&](const Move& move) {
                       const double variance = unlikeness(arm.move, move);
                       return 1 / (variance * variance);
                     });
    }
  }
}

}  // namespace kibitzer::cascadia

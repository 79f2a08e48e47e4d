#include "cascadia/engine/race.h"

#include <algorithm>
#include <cmath>

namespace kibitzer::cascadia {
namespace {

/// A runner this many standard errors behind is dropped at once.
constexpr double kHopeless = 3.2;
constexpr size_t kFewestToJudge = 24;

}  // namespace

Race::Race(std::vector<Runner> runners) : runners_(std::move(runners)), running_(runners_.size()) {}

Race::Gap Race::gap(const Runner& runner, const Runner& other) {
  const size_t shared = std::min(runner.outcomes.size(), other.outcomes.size());
  double merit = kPriorFutures * (runner.merit - other.merit);
  double base = kPriorFutures * (runner.value.base - other.value.base);
  double squares = 0;
  for (size_t future = 0; future < shared; ++future) {
    const double lead = runner.outcomes[future].merit - other.outcomes[future].merit;
    merit += lead;
    squares += lead * lead;
    base += runner.outcomes[future].base - other.outcomes[future].base;
  }
  const double weight = static_cast<double>(shared) + kPriorFutures;
  return {merit / weight, base / weight, std::sqrt(squares) / weight};
}

void Race::review(double progress) {
  std::vector<std::pair<double, size_t>> order;
  for (size_t index = 0; index < running_; ++index) order.emplace_back(-gap(runners_[index], runners_[0]).merit, index);
  std::ranges::sort(order);
  std::vector<Runner> sorted;
  sorted.reserve(running_);
  for (const auto& [behind, index] : order) sorted.push_back(std::move(runners_[index]));
  std::ranges::move(sorted, runners_.begin());

  // The field shrinks by the same factor in each equal part of the effort, and the last part is for two.
  constexpr int kParts = 16;
  constexpr int kFinalParts = 3;
  double shrinking = static_cast<double>(runners_.size()) / 2;
  for (int root = 1; root < kParts; root *= 2) shrinking = std::sqrt(shrinking);
  double due = static_cast<double>(runners_.size());
  for (int part = 1; part <= progress * (kParts + kFinalParts); ++part) due /= shrinking;
  running_ = std::min(running_, std::max<size_t>(2, std::lround(due)));
  for (size_t index = running_; index-- > 1 && runners_[0].outcomes.size() >= kFewestToJudge;) {
    const Gap behind = gap(runners_[0], runners_[index]);
    if (behind.merit < kHopeless * behind.error) continue;
    const auto at = [&](size_t place) { return runners_.begin() + static_cast<std::ptrdiff_t>(place); };
    std::rotate(at(index), at(index + 1), at(running_--));
  }
}

std::vector<Verdict> Race::verdicts() const {
  const Runner& leader = runners_[0];
  Outcome mean{kPriorFutures * leader.value.base, kPriorFutures * leader.merit};
  for (const Outcome& outcome : leader.outcomes) mean = {mean.base + outcome.base, mean.merit + outcome.merit};
  const double weight = static_cast<double>(leader.outcomes.size()) + kPriorFutures;
  mean = {mean.base / weight, mean.merit / weight};

  std::vector<Verdict> verdicts;
  for (const Runner& runner : runners_) {
    // One that was dropped may look better than the leader did then, but it lost to those that the leader went on to
    // beat.
    Gap lead = gap(runner, leader);
    if (lead.merit > 0) lead.base = lead.merit = 0;
    Verdict& verdict = verdicts.emplace_back(Verdict{runner.move, mean.base + lead.base, mean.merit + lead.merit});
    double squares = kPriorFutures * kPriorFutures * kValueError * kValueError;
    for (const Outcome& outcome : runner.outcomes)
      squares += (outcome.base - verdict.base) * (outcome.base - verdict.base);
    verdict.futures = static_cast<int>(runner.outcomes.size());
    verdict.uncertainty = std::sqrt(squares) / (verdict.futures + kPriorFutures);
  }
  return verdicts;
}

}  // namespace kibitzer::cascadia

#include "cascadia/engine/sequential_halving.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace kibitzer::cascadia {
namespace {

/// An arm this many standard errors behind is dropped at once.
constexpr double kHopeless = 3.2;
constexpr size_t kFewestToJudge = 24;

}  // namespace

SequentialHalving::SequentialHalving(std::vector<Arm> arms) : arms_(std::move(arms)), activeCount_(arms_.size()) {
  assert(!arms_.empty());
}

SequentialHalving::Gap SequentialHalving::gap(const Arm& arm, const Arm& other) {
  const size_t shared = std::min(arm.outcomes.size(), other.outcomes.size());
  double utility = kPriorFutures * (arm.utility - other.utility);
  double base = kPriorFutures * (arm.value.base - other.value.base);
  double squares = 0;
  for (size_t future = 0; future < shared; ++future) {
    const double lead = arm.outcomes[future].utility - other.outcomes[future].utility;
    utility += lead;
    squares += lead * lead;
    base += arm.outcomes[future].base - other.outcomes[future].base;
  }
  const double weight = static_cast<double>(shared) + kPriorFutures;
  return {utility / weight, base / weight, std::sqrt(squares) / weight};
}

void SequentialHalving::eliminate(double progress) {
  std::vector<std::pair<double, size_t>> order;
  for (size_t index = 0; index < activeCount_; ++index) order.emplace_back(-gap(arms_[index], arms_[0]).utility, index);
  std::ranges::sort(order);
  std::vector<Arm> sorted;
  sorted.reserve(activeCount_);
  for (const auto& [behind, index] : order) sorted.push_back(std::move(arms_[index]));
  std::ranges::move(sorted, arms_.begin());

  // The number of arms shrinks by the same factor in each equal part of the effort, and the last part is for two.
  constexpr int kParts = 16;
  constexpr int kFinalParts = 3;
  double shrinking = static_cast<double>(arms_.size()) / 2;
  for (int root = 1; root < kParts; root *= 2) shrinking = std::sqrt(shrinking);
  double due = static_cast<double>(arms_.size());
  for (int part = 1; part <= progress * (kParts + kFinalParts); ++part) due /= shrinking;
  activeCount_ = std::min(activeCount_, std::max<size_t>(2, std::lround(due)));
  for (size_t index = activeCount_; index-- > 1 && arms_[0].outcomes.size() >= kFewestToJudge;) {
    const Gap behind = gap(arms_[0], arms_[index]);
    if (behind.utility < kHopeless * behind.error) continue;
    const auto at = [&](size_t place) { return arms_.begin() + static_cast<std::ptrdiff_t>(place); };
    std::rotate(at(index), at(index + 1), at(activeCount_--));
  }
}

std::vector<RootMove> SequentialHalving::result() const {
  const Arm& leader = arms_[0];
  Outcome mean{kPriorFutures * leader.value.base, kPriorFutures * leader.utility};
  for (const Outcome& outcome : leader.outcomes) mean = {mean.base + outcome.base, mean.utility + outcome.utility};
  const double weight = static_cast<double>(leader.outcomes.size()) + kPriorFutures;
  mean = {mean.base / weight, mean.utility / weight};

  std::vector<RootMove> result;
  for (const Arm& arm : arms_) {
    // One that was dropped may look better than the leader did then, but it lost to those that the leader went on to
    // beat.
    Gap lead = gap(arm, leader);
    if (lead.utility > 0) lead.base = lead.utility = 0;
    RootMove& rootMove = result.emplace_back(RootMove{arm.move, mean.base + lead.base, mean.utility + lead.utility});
    double squares = kPriorFutures * kPriorFutures * kValueError * kValueError;
    for (const Outcome& outcome : arm.outcomes)
      squares += (outcome.base - rootMove.base) * (outcome.base - rootMove.base);
    rootMove.futures = static_cast<int>(arm.outcomes.size());
    rootMove.uncertainty = std::sqrt(squares) / (rootMove.futures + kPriorFutures);
  }
  return result;
}

}  // namespace kibitzer::cascadia

#include "cascadia/engine/schedule.h"

#include <algorithm>
#include <cmath>

#include "learning/linear_system.h"

namespace kibitzer::cascadia {
namespace {

// The variances of a gap are those that `cascadia_bank_bench errors` measures for two close drafts. The correlations
// make them add up to the model's whole error.

/// The covariance of the gaps in the temporal differences of two turns ahead.
double covariance(int a, int b) {
  constexpr double kFirst = 0.125;
  const auto spread = [](int turn) { return kFirst / (1 + 0.7 * turn); };
  return spread(a) * spread(b) * (std::min(a, b) + 1) / (std::max(a, b) + 1);
}

/// The variance of such a gap between futures.
double futureNoise(int turn) { return std::min(0.08 + 0.05 * turn, 0.4); }

/// How many times as large the variance of one move's own correction is as that of a gap's.
constexpr double kValueSignal = 3.8;
/// The variance between futures of one move's own temporal difference.
constexpr double kValueNoise = 0.35;

constexpr int kFewestFutures = 4;
/// Keeps a stage to about a second.
constexpr int kMostFutures = 1024;

/// Of the depths that were screened on the bank, this has the least regret.
int depthAfter(int futures) { return 1 + static_cast<int>(0.75 * std::sqrt(futures + kFewestFutures)); }

}  // namespace

Schedule::Schedule(int turnsAhead) : turnsAhead_(turnsAhead) {
  for (int turn = 0; turn < turnsAhead; ++turn) {
    for (int other = 0; other < turnsAhead; ++other) shares_[turn] += covariance(turn, other);
  }
  estimate(stages_.emplace_back());
}

const Schedule::Stage& Schedule::stage(int number) const {
  while (std::ssize(stages_) <= number) {
    Stage next = stages_.back();
    next.firstFuture += next.futures;
    next.futures = std::clamp(next.firstFuture / 4, kFewestFutures, kMostFutures);
    next.depth = std::min(depthAfter(next.firstFuture), turnsAhead_);
    next.turnsPlayed += next.futures * next.depth;
    for (int turn = 0; turn < next.depth; ++turn) next.samples[turn] += next.futures;
    estimate(stages_.emplace_back(next));
  }
  return stages_[number];
}

void Schedule::estimate(Stage& stage) const {
  std::array<PerTurn, kTurns> observed{};
  for (int a = 0; a < stage.depth; ++a) {
    for (int b = 0; b < stage.depth; ++b) observed[a][b] = covariance(a, b);
    observed[a][a] += futureNoise(a) / stage.samples[a];
  }
  stage.weights = learning::solved(observed, shares_, stage.depth);
  stage.gapVariance = 0;
  double gapNoise = 0;
  double valueNoise = 0;
  for (int turn = 0; turn < turnsAhead_; ++turn) {
    stage.gapVariance += (1 - stage.weights[turn]) * shares_[turn];
    if (turn >= stage.depth) continue;
    const double spread = stage.weights[turn] * stage.weights[turn] / stage.samples[turn];
    gapNoise += spread * futureNoise(turn);
    valueNoise += spread * kValueNoise;
  }
  stage.gapVariance = std::max(stage.gapVariance, gapNoise);
  stage.valueError = std::sqrt(kValueSignal * (stage.gapVariance - gapNoise) + valueNoise);
}

}  // namespace kibitzer::cascadia

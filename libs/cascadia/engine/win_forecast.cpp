#include "cascadia/engine/win_forecast.h"

#include <algorithm>
#include <cmath>

#include "cascadia/engine/exponential.h"
#include "cascadia/engine/table_rollout.h"
#include "cascadia/rules/scoring.h"
#include "core/parallel.h"
#include "core/random.h"

namespace kibitzer::cascadia {
namespace {

constexpr double kWorkOfATurn = 12;
constexpr int kFewestFutures = 3;
/// A future that ends the game says only yes or no, so it takes more of them.
constexpr int kFewestEndings = 48;
constexpr int kMostFutures = 500;
constexpr int kMostRounds = 3;
/// It takes at least this many futures for a longer one to be worth its noise.
constexpr int kFuturesOfARound = 60;
/// Keeps the forecast's futures apart from the search's.
constexpr int kStream = -1;

}  // namespace

WinForecast::Size WinForecast::Size::forWork(const State& state, double work) {
  const double affordable = work / kWorkOfATurn / state.players;
  const int turnsLeft = state.mover().turnsLeft();
  const auto rounds = static_cast<int>(
      std::clamp<double>(std::sqrt(affordable / kFuturesOfARound), 1, std::min(kMostRounds, turnsLeft)));
  return {rounds, static_cast<int>(std::clamp<double>(
                      affordable / rounds, rounds == turnsLeft ? kFewestEndings : kFewestFutures, kMostFutures))};
}

WinForecast::WinForecast(const State& state, Size size, uint64_t seed,
                         std::span<const std::unique_ptr<Evaluator>> evaluators, const Deadline& deadline)
    : samples_(size.futures) {
  const Standings start = standingsOf(state);
  forEachInParallel(size.futures, static_cast<int>(evaluators.size()), [&](int future, int thread) {
    if (future >= kFewestFutures && deadline.passed()) return;
    Sample& sample = samples_[future];
    State played = state;
    sample.standings = start;
    evaluators[thread]->returnToRoot();
    playOn(*evaluators[thread], played, size.rounds * state.players, deriveSeed(seed, kStream, future),
           sample.standings);
    if (played.over()) sample.winners = leaders(played, scoreAll(played));
  });
  std::erase_if(samples_, [](const Sample& sample) { return sample.standings.players == 0; });

  const WinModel& model = WinModel::learnt(state.players);
  for (const Sample& sample : samples_) {
    const WinChances chances = chancesOf(sample, model);
    for (int seat = 0; seat < state.players; ++seat) chances_[seat] += chances[seat];
  }
  for (double& chance : chances_) chance /= static_cast<double>(samples_.size());
  moversChance_ = chances_[state.turn];
  logOddsOfAPoint_ = model.logOddsOfAPoint(state.mover().turnsLeft() - 1, state.mover().turnsLeft());
}

WinChances WinForecast::chancesOf(const Sample& sample, const WinModel& model) {
  if (sample.winners == 0) return model.chances(sample.standings);
  WinChances shares{};
  for (const int seat : EachBit(sample.winners)) shares[seat] = 1.0 / countBits(sample.winners);
  return shares;
}

double WinForecast::chanceAfterLosing(double points) const {
  const double kept = moversChance_ * exponential(-logOddsOfAPoint_ * points);
  return kept / (kept + std::max(1 - moversChance_, 0.0));
}

}  // namespace kibitzer::cascadia

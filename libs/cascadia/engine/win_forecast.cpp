#include "cascadia/engine/win_forecast.h"

#include <algorithm>
#include <cmath>
#include <ranges>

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
/// This many futures tell well enough how the chance falls with a loss.
constexpr int kFuturesOfTheCurve = 64;

void noteResult(const State& end, int mover, WinForecast::Sample& sample) {
  const Scores scores = scoreAll(end);
  sample.winners = leaders(end, scores);
  int best = 0;
  for (int seat = 0; seat < end.players; ++seat) best = std::max(best, seat == mover ? 0 : scores[seat].total());
  sample.margin = scores[mover].total() - best;
}

WinChances chancesOf(const WinForecast::Sample& sample) {
  if (sample.winners == 0) return WinModel::learnt(sample.standings.players).chances(sample.standings);
  WinChances shares{};
  for (const int seat : EachBit(sample.winners)) shares[seat] = 1.0 / countBits(sample.winners);
  return shares;
}

double chanceAfter(double loss, WinForecast::Sample sample, int mover) {
  if (sample.winners != 0)  // part of a point is a whole point lost in that share of the games
    return std::clamp((sample.margin == 0 ? chancesOf(sample)[mover] : sample.margin + 0.5) - loss, 0.0, 1.0);
  sample.standings.values[mover].base -= static_cast<float>(loss);
  return chancesOf(sample)[mover];
}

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
    if (played.over()) noteResult(played, state.turn, sample);
  });
  std::erase_if(samples_, [](const Sample& sample) { return sample.standings.players == 0; });

  for (const Sample& sample : samples_) {
    const WinChances chances = chancesOf(sample);
    for (int seat = 0; seat < state.players; ++seat) chances_[seat] += chances[seat];
  }
  // Games that all end alike prove nothing, so they are joined by a part of a game that everyone shares.
  const double shared = std::ranges::any_of(samples_, &Sample::winners) ? 0.25 : 0;
  for (double& chance : std::span(chances_).first(state.players))
    chance = (chance + shared / state.players) / (static_cast<double>(samples_.size()) + shared);

  for (size_t index = 0; index < kLosses.size(); ++index) {
    for (const Sample& sample : samples_ | std::views::take(kFuturesOfTheCurve))
      afterLosses_[index] += chanceAfter(kLosses[index], sample, state.turn);
  }
  const double whole = afterLosses_[0];
  for (double& chance : afterLosses_) chance = whole > 0 ? chance / whole * chances_[state.turn] : 0;
  afterLosses_[0] = chances_[state.turn];
}

double WinForecast::chanceAfterLosing(double points) const {
  const auto above = static_cast<size_t>(std::ranges::upper_bound(kLosses, std::max(points, 0.0)) - kLosses.begin());
  if (above == kLosses.size()) return afterLosses_.back();
  return std::lerp(afterLosses_[above - 1], afterLosses_[above],
                   (points - kLosses[above - 1]) / (kLosses[above] - kLosses[above - 1]));
}

}  // namespace kibitzer::cascadia

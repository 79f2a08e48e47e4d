#include "cascadia/engine/search.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>

#include "cascadia/engine/first_look.h"
#include "cascadia/engine/last_turn.h"
#include "cascadia/engine/objective.h"
#include "cascadia/engine/off_market.h"
#include "cascadia/engine/passing.h"
#include "cascadia/engine/rollout.h"
#include "cascadia/engine/sampling.h"
#include "cascadia/engine/scenario_last_turn.h"
#include "cascadia/engine/selection.h"
#include "cascadia/engine/win_forecast.h"
#include "core/parallel.h"

namespace kibitzer::cascadia {
namespace {

using Evaluators = std::span<const std::unique_ptr<Evaluator>>;

constexpr int kMostThreads = 32;
constexpr double kLeastWorkOfASearch = 1000;
/// The share of the work that goes to the chance of winning.
constexpr double kForecastShare = 0.04;
/// The opponent model values one more kind of tile for this much work.
constexpr double kWorkOfARivalsTile = 700;

/// The search is open to this many drafts, beside the best of each pair, and to this many wipes.
constexpr size_t kMostDraftArms = 96;
constexpr size_t kMostWipeArms = 3;
/// A search of the market after a clear or a wipe would find about this much that the evaluator misses, as that of the
/// present market does.
constexpr double kSearchGain = 0.06;
/// What the model of the rivals adds to the variance of a gap, as `cascadia_bank_bench errors` measures it.
constexpr double kVarianceOfTheRivals = 0.011;

/// What the turns to come add to the base score beyond the evaluator's values, which are those of a player who neither
/// searches nor gives up points to hurt a rival. `cascadia_calibration_bench test` shows what is left over.
double gainToCome(const State& state, bool toWin) {
  constexpr double kOfAShortSearch = 0.07;          // in each turn but the last
  constexpr std::array kGivenUp{0.56, 0.43, 0.32};  // for two, three and four players, times the root of the turns
  const int turns = state.mover().turnsLeft() - 1;
  const double givenUp = toWin ? kGivenUp[std::min<size_t>(state.players - 2, kGivenUp.size() - 1)] : 0;
  return kOfAShortSearch * searchGainFactor(state) * (turns - 1) - givenUp * std::sqrt(turns);
}

double workOf(const Effort& effort, int threads) {
  if (effort.work) return static_cast<double>(*effort.work);
  return effort.seconds ? *effort.seconds * threads * kUsualWorkASecond : std::numeric_limits<double>::max();
}

bool playsToWin(const State& state, const Effort& effort) {
  return effort.goal == Goal::Win && !state.solo() && state.allKnown();
}

uint64_t evaluationsOf(Evaluators evaluators) {
  uint64_t sum = 0;
  for (const std::unique_ptr<Evaluator>& evaluator : evaluators) sum += evaluator->evaluations();
  return sum;
}

WinForecast forecastOf(const State& state, const Effort& effort, double work, Evaluators evaluators,
                       const Deadline& deadline) {
  return {state, WinForecast::Size::forWork(state, work * kForecastShare), effort.seed, evaluators, deadline};
}

/// A draft that the search has not tried is not put above the best of its pair that was tried. Nor are the drafts after
/// the first `arms`, which were not open to the search, put above those that were.
void keepUntriedBelow(std::span<RootMove> moves, size_t arms) {
  using Ceiling = std::optional<double>;
  std::array<std::array<Ceiling, kSlots>, kSlots> ofTried;
  Ceiling ofDrafts;
  const auto lower = [](RootMove& each, Ceiling ceiling) {
    if (!ceiling || each.utility <= *ceiling) return;
    // One that already has a chance is of a scenario, where a gap is not in points.
    if (!each.win) each.base -= each.utility - *ceiling;
    each.utility = *ceiling;
  };
  for (const RootMove& each : moves.first(arms)) {
    Ceiling& ceiling = ofTried[each.move.tileSlot][each.move.tokenSlot];
    if (each.futures > 0 && each.move.endsTurn()) ceiling = std::max(ceiling, Ceiling(each.utility));
  }
  for (RootMove& each : moves) {
    if (each.futures == 0 && each.move.endsTurn()) lower(each, ofTried[each.move.tileSlot][each.move.tokenSlot]);
  }
  for (const RootMove& each : moves.first(arms)) {
    if (each.move.endsTurn()) ofDrafts = std::max(ofDrafts, Ceiling(each.utility));
  }
  for (RootMove& each : moves.subspan(arms)) {
    if (each.move.endsTurn()) lower(each, ofDrafts);
  }
}

/// After a clear every wipe is still open, and so is every draft of the token that stays. A useful one beats them all.
void raiseTheClear(std::span<RootMove> moves, const Table& table) {
  constexpr double kMargin = 1e-6;
  RootMove& clear = *std::ranges::find(moves, Move::clear(), &RootMove::move);
  for (const RootMove& each : moves) {
    const bool open = each.move.endsTurn() ? (table.threeOfAKind() >> each.move.tokenSlot & 1) == 0
                                           : each.move.kind == Move::Kind::Wipe;
    if (!open || each.utility + kMargin <= clear.utility) continue;
    clear.utility = each.utility + kMargin;
    clear.base = each.base;
    clear.win = each.win;
  }
}

/// The moves that are not from the market are valued without search.
constexpr double kGapErrorOffMarket = 0.4;

/// An own pair leaves every move at the market open, so it is worth the best of those and its gain.
SearchResult withOwnPairs(SearchResult result, std::span<const OwnOption> own) {
  const RootMove best = result.moves[0];
  for (const auto& [move, gain] : own) {
    result.moves.push_back({.move = move,
                            .base = best.base + gain,
                            .utility = best.utility + gain,
                            .win = best.exact ? std::nullopt : best.win,
                            .uncertainty = std::max(best.uncertainty, kGapErrorOffMarket),
                            .gapError = kGapErrorOffMarket});
  }
  std::ranges::stable_sort(result.moves, std::greater{}, &RootMove::utility);
  return result;
}

/// One call of Engine::think, before a seat's last turn. The state must be every evaluator's root.
class Search {
 public:
  Search(const State& state, const Effort& effort, const Deadline& deadline, Evaluators evaluators, double work,
         std::span<const Move> asked)
      : state_(state),
        effort_(effort),
        deadline_(deadline),
        evaluators_(evaluators),
        before_(evaluationsOf(evaluators)) {
    Evaluator& evaluator = *evaluators[0];
    evaluator.setTurn(state.turn, state.mover(), state.table);
    FirstLook look = FirstLook::at(state, evaluator);
    for (const Move& move : asked) look.include(move, evaluator);
    searching_ = work >= kLeastWorkOfASearch && look.shortlist[0].move.kind == Move::Kind::Draft;
    // These two are made on one thread, and do not watch the clock.
    const double ownWork = workOf(effort, 1);
    if (searching_ || playsToWin(state, effort))
      rivals_.emplace(state, static_cast<int>(std::clamp<double>(ownWork / kWorkOfARivalsTile, kSlots, kMaxBoxTiles)),
                      evaluator);
    if (playsToWin(state, effort)) {
      objective_ =
          Objective(state, *rivals_, look.shortlist[0], static_cast<int>(std::clamp(ownWork / 100, 16.0, 200.0)));
      forecast_ = forecastOf(state, effort, work, evaluators, deadline);
    }
    chooseArms(look, asked);

    // However many moves are asked for, the search is the same, and so is the first move.
    if (effort.moves <= std::ssize(look.shortlist)) return;
    const uint64_t counted = evaluator.evaluations();
    evaluator.returnToRoot();
    evaluator.setTurn(state.turn, state.mover(), state.table);
    for (const ValuedDraft& draft : otherDrafts(state, evaluator, look.shortlist, SIZE_MAX))
      others_.push_back(armOf(draft));
    before_ += evaluator.evaluations() - counted;
  }

  /// Takes some moves through their next stage, and says whether to go on.
  bool step() {
    if (!searching_ || spent()) return false;
    // With work the batches must not depend on the threads.
    const double fewestTurns = 16 * (effort_.work ? 1 : static_cast<double>(evaluators_.size()));
    const std::vector<int> batch = selection_->next(std::max(fewestTurns, turnsPlayed_ / 24));
    struct Task {
      int arm;
      int future;
      int depth;
      Trajectory values;
    };
    std::vector<Task> tasks;
    for (const int arm : batch) {
      const Schedule::Stage& stage = nextStageOf(arm);
      for (int future = 0; future < stage.futures; ++future)
        tasks.push_back({arm, stage.firstFuture + future, stage.depth, {}});
    }
    const Rollout rollout{state_, *rivals_};
    forEachInParallel(static_cast<int>(tasks.size()), static_cast<int>(evaluators_.size()), [&](int index, int thread) {
      Task& task = tasks[index];
      if (deadline_.passed()) return;
      task.values = rollout.run(*evaluators_[thread], selection_->arms()[task.arm].move, values_[task.arm], task.depth,
                                deriveSeed(effort_.seed, task.future));
    });
    for (std::span<const Task> rest = tasks; const int arm : batch) {
      const std::span own = rest.first(nextStageOf(arm).futures);
      rest = rest.subspan(own.size());
      if (std::ranges::any_of(own, [](const Task& task) { return task.values.empty(); })) continue;
      Selection::Differences sums{};
      for (const Task& task : own) addDifferences(selection_->arms()[arm], task.values, sums);
      turnsPlayed_ += static_cast<double>(own.size()) * own[0].depth;
      selection_->advance(arm, sums);
    }
    selection_->estimate();
    return !batch.empty();
  }

  SearchResult result() const {
    SearchResult result{{}, examined()};
    std::vector<RootMove>& moves = result.moves;
    for (const Selection::Arm& arm : selection_->arms())
      moves.push_back(rootMoveOf(arm.move, arm.estimate, arm.stage()));
    const size_t arms = moves.size();
    const Selection::Estimate common = selection_->commonCorrection();
    for (const Listed& other : others_)
      moves.push_back(rootMoveOf(
          other.move,
          {other.prior.lead + common.lead, other.prior.base + common.base, other.prior.goals + common.goals}, 0));
    keepUntriedBelow(moves, arms);
    if (clearing_) raiseTheClear(moves, state_.table);
    // Of equals, the move that was searched most comes first.
    std::ranges::stable_sort(moves, std::greater{},
                             [](const RootMove& each) { return std::pair(each.utility, each.futures); });
    if (inScenario()) putChancesInOrder(moves);
    if (!forecast_) return result;
    for (RootMove& each : moves) each.win = forecast_->chanceAfterLosing(moves[0].utility - each.utility);
    result.chances = forecast_->chances();
    return result;
  }

 private:
  struct Listed {
    Move move;
    Value value;
    Selection::Estimate prior;
  };

  uint64_t examined() const { return evaluationsOf(evaluators_) - before_; }
  bool spent() const {
    // A rollout values no draft if nothing is left to draw, so each of its turns counts as one at least.
    return deadline_.passed() ||
           (effort_.work && std::max(examined(), static_cast<uint64_t>(turnsPlayed_)) >= *effort_.work);
  }
  const Schedule::Stage& nextStageOf(int arm) const {
    return selection_->schedule().stage(selection_->arms()[arm].stage() + 1);
  }

  bool inScenario() const { return countsGoals(state_, scopeOf(effort_.goal)); }

  RootMove rootMoveOf(const Move& move, Selection::Estimate estimate, int stageNumber) const {
    const Schedule::Stage& stage = selection_->schedule().stage(stageNumber);
    const double toGain = gainToCome(state_, objective_.toWin());
    const std::optional<double> win =
        inScenario() ? std::optional(chanceOfPassing(state_, move, estimate.goals)) : std::nullopt;
    return {move,
            estimate.base + toGain,
            estimate.lead,
            win,
            stage.valueError,
            false,
            stage.firstFuture + stage.futures,
            selection_->unit() * std::sqrt(stage.gapVariance + kVarianceOfTheRivals)};
  }

  Listed armOf(const ValuedDraft& draft) {
    return {draft.move, draft.value, {objective_.lead(draft.move, draft.value), draft.value.base, draft.value.goals}};
  }

  /// Best first. Each is worth the evaluator's best draft and what it expects to gain over that.
  std::vector<Listed> replacementsOf(const FirstLook& look) {
    constexpr float kHopelessLoss = 1;
    const Listed plain = armOf(look.shortlist[0]);
    std::vector<Listed> all;
    for (const auto& [move, gain, goalGain] : look.replacements) {
      // One that can gain nothing, as when the best draft stays the best, gives the search nothing new either.
      const double hoped = gain + (searching_ && std::abs(gain) > kLeastGain ? kSearchGain : -kLeastGain);
      const double denial = gain > -kHopelessLoss ? objective_.denial(move, plain.move) : 0;
      all.push_back(
          {move,
           {plain.value.base + gain - goalGain, plain.value.bonus, plain.value.goals + goalGain},
           {plain.prior.lead + hoped + denial, plain.prior.base + hoped - goalGain, plain.prior.goals + goalGain}});
      clearing_ |= move.kind == Move::Kind::Clear && gain > kLeastGain && gain + denial > kLeastGain;
    }
    std::ranges::stable_sort(all, std::greater{}, [](const Listed& each) { return each.prior.lead; });
    return all;
  }

  void chooseArms(const FirstLook& look, std::span<const Move> asked) {
    std::vector<Listed> drafts;
    for (const ValuedDraft& draft : look.shortlist) drafts.push_back(armOf(draft));
    std::ranges::stable_sort(drafts, std::greater{}, [](const Listed& draft) { return draft.prior.lead; });
    std::vector<Selection::Arm> arms;
    const auto add = [&](const Listed& listed, bool searched) {
      const bool isAsked = std::ranges::count(asked, listed.move) > 0;
      if (!searched && !isAsked) return others_.push_back(listed);
      arms.push_back({listed.move, listed.prior, isAsked});
      values_.push_back(listed.value);
    };
    unsigned pairsSeen = 0;
    for (const Listed& draft : drafts) {
      const unsigned pair = draft.move.split() ? 0 : 1U << draft.move.tileSlot;
      add(draft, arms.size() < kMostDraftArms || (pair & ~pairsSeen) != 0);
      pairsSeen |= pair;
    }

    size_t wipes = 0;
    for (const Listed& replacement : replacementsOf(look))
      add(replacement, replacement.move.kind == Move::Kind::Clear || (!clearing_ && wipes++ < kMostWipeArms));
    selection_.emplace(std::move(arms), state_.mover().turnsLeft() - 1,
                       inScenario() ? leadUnit(look.shortlist[0].value.goals) : 1);
  }

  void addDifferences(const Selection::Arm& arm, const Trajectory& values, Selection::Differences& sums) const {
    const auto utility = [&](int turn) {
      return objective_.utility(arm.prior.lead + (values[turn] - values[0]).sum(), turn);
    };
    for (int turn = 0; turn + 1 < values.size(); ++turn) {
      sums[turn].lead += utility(turn + 1) - utility(turn);
      sums[turn].base += values[turn + 1].base - values[turn].base;
      sums[turn].goals += values[turn + 1].goals - values[turn].goals;
    }
  }

  const State& state_;
  const Effort& effort_;
  const Deadline& deadline_;
  Evaluators evaluators_;
  uint64_t before_;  ///< the evaluations that are not this search's work
  bool searching_ = false;
  bool clearing_ = false;  ///< whether a free clear gains on the evaluator's best draft
  std::optional<OpponentModel> rivals_;
  Objective objective_;
  std::optional<WinForecast> forecast_;
  std::optional<Selection> selection_;
  std::vector<Value> values_;  ///< the evaluator's, of each arm
  std::vector<Listed> others_;
  double turnsPlayed_ = 0;
};

}  // namespace

Evaluators Engine::evaluatorsAt(const State& state, Scope scope, int threads, const Deadline& deadline) {
  while (evaluators_.empty() || (std::ssize(evaluators_) < threads && !deadline.passed()))
    evaluators_.push_back(model_->newEvaluator());
  const auto evaluators = std::span(evaluators_).first(std::min<size_t>(threads, evaluators_.size()));
  for (const std::unique_ptr<Evaluator>& evaluator : evaluators) evaluator->setRoot(state, scope);
  return evaluators;
}

Evaluator& Engine::firstEvaluator() {
  if (evaluators_.empty()) evaluators_.push_back(model_->newEvaluator());
  return *evaluators_[0];
}

SearchResult Engine::think(const State& state, const Effort& effort,
                           const std::function<void(const SearchResult&)>& interim, std::span<const Move> asked) {
  if (state.opening()) {
    const double error = Schedule(kTurns - 1).stage(0).valueError;
    SearchResult result;
    for (const auto& [move, value] : rateOpening(state, firstEvaluator(), scopeOf(effort.goal)))
      result.moves.push_back({.move = move,
                              .base = value.base,
                              .utility = value.sum(),
                              .uncertainty = error,
                              .gapError = kGapErrorOffMarket});
    result.examined = result.moves.size();
    return result;
  }
  if (!state.rules.faster) return thinkAtMarket(state, effort, interim, asked);
  if (!state.mayPlayOwn()) return thinkAtMarket(atMarketAlone(state), effort, interim, asked);

  const Stopwatch watch;
  const bool listsAll = effort.moves > kOwnPairs || !asked.empty();
  const std::vector<OwnOption> own = rateOwnPairs(state, firstEvaluator(), scopeOf(effort.goal), listsAll);
  Effort rest = effort;
  if (rest.seconds) rest.seconds = std::max(*rest.seconds - watch.seconds(), *rest.seconds / 4);
  if (effort.moves == 1 && !own.empty() && own[0].gain > 0)
    rest.work = 1;  // no search of the market can change the answer
  const auto withOwn = [&](const SearchResult& result) { return withOwnPairs(result, own); };
  std::function<void(const SearchResult&)> report;
  if (interim) report = [&](const SearchResult& result) { interim(withOwn(result)); };
  std::vector<Move> atMarket;
  std::ranges::copy_if(asked, std::back_inserter(atMarket),
                       [](const Move& move) { return move.kind != Move::Kind::Own; });
  return withOwn(thinkAtMarket(atMarketAlone(state), rest, report, atMarket));
}

SearchResult Engine::thinkAtMarket(const State& given, const Effort& effort,
                                   const std::function<void(const SearchResult&)>& interim,
                                   std::span<const Move> asked) {
  assert(!given.over());
  const Deadline deadline = effort.deadline();
  const State state = withSortedTiles(given);
  const int threads = std::clamp(effort.threads, 1, kMostThreads);
  const double work = workOf(effort, threads);
  const auto evaluators = [&] {
    return evaluatorsAt(state, scopeOf(effort.goal), work < kLeastWorkOfASearch ? 1 : threads, deadline);
  };

  if (state.mover().turnsLeft() == 1) {
    if (countsGoals(state, scopeOf(effort.goal))) return playLastTurnToPass(state, effort, workOf(effort, 1));
    if (steersToGoals(state, scopeOf(effort.goal)))
      return playLastTurnOfLandmarksScenario(state, effort, workOf(effort, 1));
    SearchResult result = playLastTurn(state, effort, workOf(effort, 1));
    const bool rivalsToMove = std::ranges::count_if(std::span(state.seats).first(state.players), &Seat::turnsLeft) > 1;
    if (playsToWin(state, effort) && rivalsToMove) {
      // The last turn's own chances allow the rivals no clear or wipe, and the best of them is the luckiest of many.
      const WinForecast forecast = forecastOf(state, effort, work, evaluators(), deadline);
      const double highest = *std::ranges::max(result.moves, {}, &RootMove::win).win;
      const double chance = forecast.chances()[state.turn];
      for (RootMove& rootMove : result.moves) rootMove.win = highest > 0 ? *rootMove.win / highest * chance : 0;
      if (highest == 0) result.moves[0].win = chance;
      result.chances = forecast.chances();
    }
    return result;
  }

  Search search(state, effort, deadline, evaluators(), work, asked);
  for (double nextReport = 0; search.step();) {
    if (!interim || deadline.elapsed() < nextReport) continue;
    interim(search.result());
    nextReport = deadline.elapsed() + std::min(0.1 + deadline.elapsed() / 2, 1.0);
  }
  return search.result();
}

}  // namespace kibitzer::cascadia

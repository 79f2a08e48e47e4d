#include "cascadia/engine/search.h"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <limits>

#include "cascadia/engine/brute.h"
#include "cascadia/engine/last_turn.h"
#include "cascadia/engine/sampling.h"
#include "cascadia/engine/sequential_halving.h"
#include "core/parallel.h"

namespace kibitzer::cascadia {
namespace {

using Arm = SequentialHalving::Arm;

/// Keeps the outcomes within a few tens of MiB however long the search.
constexpr int kMostFutures = 400'000;
constexpr int kMostThreads = 32;

/// Drafts that the evaluator puts further behind the best than this are not searched.
constexpr float kArmMargin = 1.1F;

/// The shape of a search.
struct Plan {
  int arms = 0;  ///< drafts that are searched
  int depth = 0;
  int rivalTiles = kSlots;
  int rivalFutures = 16;

  static Plan forWork(double work) {
    if (work < 1'000) return {};
    if (work < 3'000) return {5, 1, 8, 24};
    if (work < 8'000) return {8, 2, 12, 64};
    if (work < 30'000) return {10, 3, 24, 96};
    if (work < 200'000) return {16, 4, kMaxBoxTiles, 256};
    if (work < 2'000'000) return {32, 6, kMaxBoxTiles, 1024};
    return {48, 8, kMaxBoxTiles, 2048};
  }
};

double workOf(const Effort& effort, int threads) {
  if (effort.work) return static_cast<double>(*effort.work);
  return effort.seconds ? *effort.seconds * threads * kUsualWorkASecond : std::numeric_limits<double>::max();
}

/// One call of Engine::think, before a seat's last turn. The state must be every evaluator's root.
class Search {
 public:
  Search(const State& state, const Effort& effort, const Deadline& deadline, Plan plan, Evaluator& evaluator)
      : state_(state), effort_(effort), deadline_(deadline), plan_(plan), evaluator_(evaluator) {
    const uint64_t before = evaluator.evaluations();
    const bool toWin = effort.goal == Goal::Win && !state.solo() && state.allKnown();
    if (toWin || plan.depth > 0) rivals_.emplace(state, plan.rivalTiles, evaluator);
    if (toWin) objective_ = Objective(state, *rivals_, plan.rivalFutures);
    evaluator.setTurn(state.turn, state.mover(), state.table);
    replacements_ = evaluator.replacements(state.cleared, Breadth::Full);
    shortlist();
    examined_ = evaluator.evaluations() - before;
    // However many moves are asked for, the search is the same, and so is the first move.
    if (best_ && effort.moves > std::ssize(drafts_)) addEveryOtherDraft();
  }

  /// Sets up the sequential halving, and says whether there is anything to search for.
  bool start() {
    const bool replacing = effort_.moves == 1 && worthMaking(replacements_);
    if (plan_.depth == 0 || replacing || !best_) return false;
    std::vector<Arm> arms;
    for (const Arm& draft : std::span(drafts_).first(std::min<size_t>(shortlisted_, plan_.arms))) {
      if (objective_.utility(draft.move, {draft.value.base + kArmMargin, draft.value.bonus}, 0) < drafts_[0].utility)
        break;
      arms.push_back(draft);
    }
    halving_.emplace(std::move(arms));
    return !halving_->settled();
  }

  /// Tries the active arms in some more futures, and says whether to go on.
  bool step(std::span<const std::unique_ptr<Evaluator>> evaluators) {
    const std::span<Arm> active = halving_->active();
    const int first = halving_->futures();
    // With work the batches must not depend on the threads.
    const int threads = effort_.work ? 2 : static_cast<int>(evaluators.size());
    const int futures = std::max(2 * threads, first / 12);
    const int tasks = futures * static_cast<int>(active.size());
    for (Arm& arm : active) arm.outcomes.resize(first + futures);
    const Rollout rollout{state_, *rivals_, objective_, std::min(plan_.depth, state_.mover().turnsLeft() - 1)};
    std::atomic<int> taken = 0;
    std::atomic<uint64_t> examined = 0;
    runInParallel(std::min(static_cast<int>(evaluators.size()), tasks), [&](int thread) {
      Evaluator& evaluator = *evaluators[thread];
      const uint64_t before = evaluator.evaluations();
      for (int task = 0; !deadline_.passed() && (task = taken++) < tasks;) {
        Arm& arm = active[task % active.size()];
        const int future = first + task / static_cast<int>(active.size());
        arm.outcomes[future] = rollout.run(evaluator, arm.move, arm.value, deriveSeed(effort_.seed, future));
      }
      examined += evaluator.evaluations() - before;
    });
    examined_ += examined;
    // Every task that was taken was finished, so only the last future can be incomplete.
    const int complete = std::min(taken.load(), tasks) / static_cast<int>(active.size());
    for (Arm& arm : active) arm.outcomes.resize(first + complete);
    halving_->eliminate(progress());
    return complete == futures && progress() < 1 && !halving_->settled();
  }

  SearchResult result() const {
    SearchResult result{halving_ ? halving_->result() : std::vector<RootMove>(), examined_};
    std::vector<RootMove>& moves = result.moves;
    // Whatever the search found that the evaluator had missed probably holds for the other drafts too.
    float shift = 0;
    for (const RootMove& rootMove : moves) shift += static_cast<float>(rootMove.base);
    for (size_t index = 0; index < moves.size(); ++index) shift -= drafts_[index].value.base;
    shift /= static_cast<float>(std::max<size_t>(moves.size(), 1));
    const size_t wanted = std::min(drafts_.size(), shortlisted_ + effort_.moves);
    for (size_t index = moves.size(); index < wanted; ++index) {
      RootMove rootMove = unsearched(drafts_[index].move, drafts_[index].move, drafts_[index].value, shift);
      if (index > 0 && rootMove.utility > moves[0].utility)
        rootMove = {rootMove.move, moves[0].base, moves[0].utility, {}, kValueError};
      moves.push_back(rootMove);
    }
    addReplacements(moves);
    std::ranges::stable_sort(moves, std::greater{}, &RootMove::utility);
    if (const std::optional<Move> replacement = worthMaking(replacements_)) {
      const auto chosen = std::ranges::find(moves, *replacement, &RootMove::move);
      std::rotate(moves.begin(), chosen, chosen + 1);
    }
    for (RootMove& rootMove : moves) {
      if (objective_.toWin()) rootMove.win = std::clamp(rootMove.utility, 0.0, 1.0);
    }
    return result;
  }

 private:
  void add(const Move& move, Value value) {
    objective_.prepare(move);
    drafts_.push_back({move, value, objective_.utility(move, value, 0), {}});
  }

  void sortDraftsFrom(size_t first) {
    std::ranges::stable_sort(std::span(drafts_).subspan(first), std::greater{}, &Arm::utility);
  }

  void shortlist() {
    best_ = evaluator_.bestDraft(Breadth::Full);
    if (!best_) {
      addEveryOtherDraft();
      return;
    }
    constexpr float kFarBehind = 3;
    for (const ValuedDraft& draft : evaluator_.candidates()) {
      if (draft.value.sum() > best_->value.sum() - kFarBehind) add(draft.move, draft.value);
    }
    sortDraftsFrom(0);
    shortlisted_ = drafts_.size();
  }

  /// A move that the evaluator cannot value, such as a pass, gets its score and a poor future.
  void addEveryOtherDraft() {
    const size_t known = drafts_.size();
    const std::vector<ScoredMove> ranking = bruteRanking(state_, effort_.seed);
    const float toCome = best_ ? best_->value.base - static_cast<float>(ranking[0].score) - kPointsPerTurn
                               : kPointsPerTurn * static_cast<float>(state_.mover().turnsLeft() - 1);
    for (const auto& [move, score] : ranking) {
      if (std::ranges::count(std::span(drafts_).first(known), move, &Arm::move) != 0) continue;
      add(move,
          evaluator_.value(move).value_or(Value{static_cast<float>(score) + toCome, best_ ? best_->value.bonus : 0}));
    }
    sortDraftsFrom(known);
  }

  RootMove unsearched(const Move& move, const Move& likeDraft, Value value, float shift) const {
    value.base += shift;
    return {move, value.base, objective_.utility(likeDraft, value, 0), {}, kValueError};
  }

  /// A replacement is worth the best draft and what the evaluator expects it to gain over drafting now.
  void addReplacements(std::vector<RootMove>& moves) const {
    const RootMove best = moves[0];
    const Arm& plain = drafts_[0];
    float mostGain = 0;
    for (const Replacement& replacement : replacements_) mostGain = std::max(mostGain, replacement.gain);
    for (const auto& [move, foreseen] : replacements_) {
      // After a useful clear the best wipe can still be made.
      const float gain = move.kind == Move::Kind::Clear && worthMaking(replacements_) == move ? mostGain : foreseen;
      const double utility = best.utility + unsearched(move, plain.move, plain.value, gain).utility - plain.utility;
      moves.push_back({move, best.base + gain, utility, {}, std::max<double>(best.uncertainty, kValueError)});
    }
  }

  double progress() const {
    double share = static_cast<double>(halving_->futures()) / kMostFutures;
    if (effort_.work) share = std::max(share, static_cast<double>(examined_) / static_cast<double>(*effort_.work));
    if (effort_.seconds) share = std::max(share, deadline_.elapsed() / *effort_.seconds);
    return share;
  }

  const State& state_;
  const Effort& effort_;
  const Deadline& deadline_;
  Plan plan_;
  Evaluator& evaluator_;
  std::optional<OpponentModel> rivals_;
  Objective objective_;
  Replacements replacements_;
  std::optional<ValuedDraft> best_;
  std::vector<Arm> drafts_;  ///< best first by the evaluator; the first few are searched
  size_t shortlisted_ = 0;
  std::optional<SequentialHalving> halving_;
  uint64_t examined_ = 0;
};

}  // namespace

SearchResult Engine::think(const State& given, const Effort& effort,
                           const std::function<void(const SearchResult&)>& interim) {
  assert(!given.over());
  const Deadline deadline = effort.deadline();
  const State state = withSortedTiles(given);
  const int threads = std::clamp(effort.threads, 1, kMostThreads);
  if (state.mover().turnsLeft() == 1) return playLastTurn(state, effort, workOf(effort, 1));
  const Plan plan = Plan::forWork(workOf(effort, threads));

  if (evaluators_.empty()) evaluators_.push_back(model_->newEvaluator());
  evaluators_[0]->setRoot(state, scopeOf(effort.goal));
  Search search(state, effort, deadline, plan, *evaluators_[0]);
  if (!search.start()) return search.result();
  while (std::ssize(evaluators_) < threads && !deadline.passed()) evaluators_.push_back(model_->newEvaluator());
  const auto evaluators = std::span(evaluators_).first(std::min<size_t>(threads, evaluators_.size()));
  for (const std::unique_ptr<Evaluator>& helper : evaluators.subspan(1)) helper->setRoot(state, scopeOf(effort.goal));
  for (double nextReport = 0; search.step(evaluators);) {
    if (!interim || deadline.elapsed() < nextReport) continue;
    interim(search.result());
    nextReport = deadline.elapsed() + std::min(0.1 + deadline.elapsed() / 2, 1.0);
  }
  return search.result();
}

}  // namespace kibitzer::cascadia

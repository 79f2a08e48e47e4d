#include "cascadia/coach/scales.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "cascadia/engine/future.h"
#include "cascadia/engine/rollout.h"
#include "cascadia/rules/scoring.h"

namespace kibitzer::cascadia {
namespace {

/// How much a gap varies from one future to the next.
constexpr double kUsualSpread = 1;
/// What more futures cannot remove, since they end in the model's values and the rivals are stand-ins.
constexpr double kHorizonError = 0.15;
constexpr double kStandardErrors = 2;
constexpr int kMostFutures = 20'000;

/// The bonuses of a whole table add up to about the same in every game.
double bonusesOfTable(const State& state) {
  if (state.rules.set == RuleSet::Strict) return 16;
  return state.players == 2 ? 10 : 18.7;
}

/// Sums the gaps between two drafts over futures, starting from the model's opinion.
class GapMeter {
 public:
  explicit GapMeter(Worth prior)
      : sum_{kPriorFutures * prior.base, kPriorFutures * prior.points, kPriorFutures * prior.lead},
        squares_(kPriorFutures * (prior.points * prior.points + kUsualSpread * kUsualSpread)) {}

  void add(Worth gap) {
    sum_ = {sum_.base + gap.base, sum_.points + gap.points, sum_.lead + gap.lead};
    squares_ += gap.points * gap.points;
    ++weight_;
  }

  Shortfall shortfall() const {
    const Worth mean{sum_.base / weight_, sum_.points / weight_, sum_.lead / weight_};
    const double variance = std::max(0.0, squares_ / weight_ - mean.points * mean.points) / weight_;
    return {mean, kStandardErrors * std::sqrt(variance + kHorizonError * kHorizonError)};
  }

 private:
  Worth sum_;
  double squares_;
  double weight_ = kPriorFutures;
};

Worth operator-(Worth a, Worth b) { return {a.base - b.base, a.points - b.points, a.lead - b.lead}; }

}  // namespace

Scales::Scales(const State& state, Goal goal, Drafter& drafter)
    : state_(withSortedTiles(state)),
      playToWin_(goal == Goal::Win),
      drafter_(drafter),
      examinedBefore_(drafter.appraiser().evaluations()),
      profiles_(drafter.appraiser().profilesOfRivals(state)),
      outlook_(Outlook::of(state, state.turn, profiles_, playToWin_)) {
  int rivalTurns = 0;
  for (int seat = 0; seat < state.players; ++seat) rivalTurns += seat == state.turn ? 0 : state.seats[seat].turnsLeft();
  exact_ = state.mover().turnsLeft() == 1 && (rivalTurns == 0 || !outlook_.forBonuses);
}

Worth Scales::worthOf(double base, double bonusMargin) const {
  if (!outlook_.forBonuses) return {base, base, base};
  const int players = state_.players;
  const double bonus = players == 1 ? bonusMargin : (bonusMargin * (players - 1) + bonusesOfTable(state_)) / players;
  return {base, base + bonus, base + bonusMargin};
}

Value Scales::valueOf(const Move& draft) {
  if (!std::exchange(looking_, true)) drafter_.look(state_.mover(), state_.table, outlook_);
  Appraiser& appraiser = drafter_.appraiser();
  if (const std::optional<Candidate> candidate = appraiser.candidateOf(draft)) return appraiser.value(*candidate);
  // The networks cannot see a pass, or a draft outside their window. It gets its score and a poorer future.
  const auto score = static_cast<float>(scoreAfter(state_, draft).base());
  const std::optional<ValuedDraft> seen = drafter_.bestDraft(kTrainingWidth);
  if (!seen) return {score + kPointsPerTurn * static_cast<float>(state_.mover().turnsLeft() - 1), 0};
  const auto seenScore = static_cast<float>(scoreAfter(state_, appraiser.moveOf(seen->candidate)).base());
  return {std::min(score - seenScore, 0.0F) + seen->value.base - 1, seen->value.bonus};
}

Worth Scales::glance(const Move& draft) {
  if (state_.mover().turnsLeft() > 1) {
    const Value value = valueOf(draft);
    return worthOf(value.base, value.bonus);
  }
  if (!exact_ || !outlook_.forBonuses)
    return worthOf(scoreAfter(state_, draft).base(), exact_ ? 0 : valueOf(draft).bonus);
  State after = state_;
  after.playAtSeat(draft);
  const Scores scores = scoreAll(after);
  const double base = scores[state_.turn].base();
  return {base, base + scores[state_.turn].bonus(), base + bonusMargin(after, scores, state_.turn)};
}

double Scales::leftToRivals(const Move& draft) {
  constexpr int kMarkets = 128;
  if (!playToWin_ || !state_.allKnown()) return 0;
  std::optional<double>& mean = leftToRivals_[draft.tileSlot][draft.tokenSlot];
  if (mean) return *mean;
  mean = 0;
  const Rivals::Values values = rivals_->expectAfter(state_.table, draft.tileSlot, draft.tokenSlot, kMarkets);
  for (const Value value : values) *mean += static_cast<double>(value.sum()) / values.size();
  return *mean;
}

std::vector<Shortfall> Scales::behind(const Move& leader, std::span<const Move> drafts, const Effort& effort) {
  const Deadline deadline = effort.deadline();
  const uint64_t start = examined();
  const Worth leading = glance(leader);
  const Value leaderValue = valueOf(leader);
  std::vector<GapMeter> meters;
  std::vector<Value> values;
  for (const Move& draft : drafts) {
    meters.emplace_back(leading - glance(draft));
    values.push_back(valueOf(draft));
  }

  constexpr int kFewTiles = 12;
  const bool thorough = effort.work.value_or(UINT64_MAX) >= 10'000;
  looking_ = false;
  if (!rivals_) rivals_.emplace(state_, profiles_, playToWin_, thorough ? kTileCount : kFewTiles, drafter_);
  const Aim forPoints;
  const Rollout rollout{state_, outlook_, *rivals_, forPoints,
                        std::min(thorough ? 4 : 2, state_.mover().turnsLeft() - 1)};
  const auto spent = [&] { return deadline.passed() || (effort.work && examined() - start >= *effort.work); };
  for (int future = 0; rollout.depth > 0 && future < kMostFutures && !spent(); ++future) {
    const auto tried = [&](const Move& draft, Value value) {
      const Outcome outcome = rollout.run(drafter_, draft, value, deriveSeed(effort.seed, future));
      return worthOf(outcome.base, outcome.merit - outcome.base);
    };
    const Worth outcome = tried(leader, leaderValue);
    for (size_t index = 0; index < drafts.size(); ++index)
      meters[index].add(outcome - tried(drafts[index], values[index]));
  }

  std::vector<Shortfall> shortfalls;
  for (size_t index = 0; index < drafts.size(); ++index) {
    Shortfall& shortfall = shortfalls.emplace_back(meters[index].shortfall());
    shortfall.worth.lead += leftToRivals(drafts[index]) - leftToRivals(leader);
    if (rollout.depth == 0) shortfall.noise = exact_ ? 0 : kStandardErrors * kValueError;
  }
  return shortfalls;
}

}  // namespace kibitzer::cascadia

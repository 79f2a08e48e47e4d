#include "cascadia/train/self_play.h"

#include <ranges>
#include <utility>

#include "cascadia/engine/brute.h"
#include "cascadia/rules/scoring.h"

namespace kibitzer::cascadia {
namespace {

/// How much of a target comes from later turns, and not from the next turn's value. Most of what later turns add is
/// the luck of their draws, so it is low.
constexpr float kLambda = 0.3F;
/// Of the games, those of four players on the A cards, which are also a first game's.
constexpr double kStandardShare = 0.36;

/// The three things that are predicted, each as a final figure.
struct Forecast {
  float base;
  float corridors;
  float bonus;
};

struct Step {
  Experience experience;
  Forecast forecast;
  int corridorPoints;
  int otherPoints;
};

/// TD(lambda), from the last turn back.
void addExperiences(std::span<Step> steps, Forecast target, std::vector<Experience>& experiences) {
  for (Step& step : std::views::reverse(steps)) {
    step.experience.habitatTarget = {target.corridors - static_cast<float>(step.corridorPoints), target.bonus};
    // The wildlife network makes up whatever the habitat network misses.
    step.experience.wildlifeTarget = {target.base - step.forecast.corridors - static_cast<float>(step.otherPoints)};
    experiences.push_back(step.experience);
    target.base += (1 - kLambda) * (step.forecast.base - target.base);
    target.corridors += (1 - kLambda) * (step.forecast.corridors - target.corridors);
    target.bonus += (1 - kLambda) * (step.forecast.bonus - target.bonus);
  }
}

/// One game. Beside each draft that is played it keeps one that nearly was, and a turn later lets both boards draft
/// from the same market. The gap between the two is what a choice rests on, and is almost free of the market's luck.
class SelfPlay {
 public:
  SelfPlay(Evaluator& evaluator, const SelfPlayConfig& config, uint64_t seed)
      : evaluator_(evaluator),
        config_(config),
        seed_(seed),
        random_(deriveSeed(seed, 1)),
        state_(State::dealt(config.rules, config.players, seed)) {}

  double play(std::vector<Experience>& experiences) {
    for (int seat = 0; seat < state_.players; ++seat) updateSummary(seat);
    for (; !state_.over(); ++turn_) playTurn();
    const Scores scores = scoreAll(state_);
    double mean = 0;
    for (int seat = 0; seat < state_.players; ++seat) {
      Forecast outcome{static_cast<float>(scores[seat].base()), 0, bonusMargin(state_, scores, seat)};
      for (const int size : scores[seat].corridors) outcome.corridors += static_cast<float>(size);
      addExperiences(steps_[seat], outcome, experiences);
      mean += static_cast<double>(outcome.base) / state_.players;
    }
    return mean;
  }

 private:
  void updateSummary(int seat) {
    if (!state_.solo()) summaries_[seat] = evaluator_.estimator().summaryOf(state_.rules, state_.seats[seat].board);
  }

  /// Makes the clears and wipes that are worth making, and finds the best draft after them.
  std::optional<ValuedDraft> prepareDraft(State& state) {
    for (int step = 1;; ++step) {
      evaluator_.setPosition(state.mover(), state.table, context_);
      const std::optional<Move> replacement = evaluator_.replacementToMake(state.cleared, kTrainingWidth);
      if (!replacement) return evaluator_.bestDraft(kTrainingWidth);
      DealtChance chance(seed_, turn_, step);
      state.play(*replacement, chance);
    }
  }

  void playTurn() {
    const int seat = state_.turn;
    context_ = config_.rivalsHidden ? SeatContext::withoutRivals(state_, seat)
                                    : SeatContext::of(state_, seat, summaries_, config_.playToWin);
    std::optional<ValuedDraft> otherDraft;
    if (others_[seat]) {
      State other = state_;
      other.seats[seat] = *std::exchange(others_[seat], std::nullopt);
      otherDraft = prepareDraft(other);
    }
    const std::optional<ValuedDraft> draft = prepareDraft(state_);
    if (draft && otherDraft) {
      Experience& last = steps_[seat].back().experience;
      last.hasOther = 1;
      last.baseGap += draft->value.base - otherDraft->value.base;
      last.bonusGap = draft->value.bonus - otherDraft->value.bonus;
    }
    if (draft) record(*draft, steps_[seat].push_back({}));
    DealtChance chance(seed_, turn_, 0);
    state_.play(draft ? evaluator_.estimator().moveOf(draft->candidate) : bruteChoice(state_, random_.next()).best.move,
                chance);
    updateSummary(seat);
  }

  void record(const ValuedDraft& played, Step& step) {
    ValueEstimator& estimator = evaluator_.estimator();
    const EncodedDraft own = estimator.encode(played.candidate, played.candidate);
    step.forecast = {played.value.base, static_cast<float>(own.corridorPoints) + own.corridorsToCome,
                     played.value.bonus};
    step.corridorPoints = own.corridorPoints;
    step.otherPoints = own.otherPoints;
    Experience& experience = step.experience;
    experience.turnsLeft = static_cast<uint8_t>(estimator.turnsLeft());
    experience.forBonuses = context_.forBonuses ? 1 : 0;
    experience.played = {own.habitat, own.wildlife};

    // The prior learns from the drafts that it proposed, and now and then from any draft, lest it forget the bad ones.
    const ValuedDraft first = anyProposed();
    const ValuedDraft second = random_.below(4) == 0 ? evaluator_.anyDraft(random_) : anyProposed();
    experience.compared = {termsOf(first), termsOf(second)};
    experience.preference = first.value.sum() - second.value.sum();

    const std::optional<Candidate> other = runnerUp(played.candidate);
    if (!other || experience.turnsLeft == 0) return;
    const EncodedDraft theirs = estimator.encode(*other, played.candidate);
    experience.other = {theirs.habitat, theirs.wildlife};
    experience.baseGap =
        static_cast<float>(theirs.corridorPoints + theirs.otherPoints - own.corridorPoints - own.otherPoints);
    others_[state_.turn].emplace(state_.mover()).place(estimator.moveOf(*other), state_.table);
  }

  ValuedDraft anyProposed() { return evaluator_.valued()[random_.below(static_cast<int>(evaluator_.valued().size()))]; }

  TermList termsOf(const ValuedDraft& draft) {
    TermList list{};
    for (const uint16_t term : evaluator_.prior().terms(draft.candidate)) list.terms[list.count++] = term;
    return list;
  }

  /// A draft that was nearly played: as often as not the same pair, laid another way.
  std::optional<Candidate> runnerUp(const Candidate& played) {
    const bool samePair = random_.below(2) == 0;
    if (samePair && random_.below(5) == 0) {
      Candidate turned = played;
      turned.rotation = static_cast<uint8_t>((played.rotation + (random_.below(2) == 0 ? 1 : 5)) % kDirections);
      if ((evaluator_.prior().likelyRotations(played.pair.tileSlot, played.site, 0.9F) >> turned.rotation & 1) != 0)
        return turned;
    }
    std::optional<Candidate> chosen;
    float top = MovePrior::kIllegal;
    for (const auto& [other, value] : evaluator_.valued()) {
      const bool sameSlots =
          other.pair.tileSlot == played.pair.tileSlot && other.pair.tokenSlot == played.pair.tokenSlot;
      if (sameSlots && other.site == played.site && other.spot == played.spot) continue;
      const float liking = value.sum() + static_cast<float>(random_.unit()) + (samePair && sameSlots ? 1.0F : 0);
      if (liking <= top) continue;
      top = liking;
      chosen = other;
    }
    return chosen;
  }

  Evaluator& evaluator_;
  const SelfPlayConfig& config_;
  uint64_t seed_;
  Random random_;
  State state_;
  int turn_ = 0;
  BoardSummaries summaries_;
  SeatContext context_;
  std::array<FixedVector<Step, kTurns>, kMaxPlayers> steps_;
  std::array<std::optional<Seat>, kMaxPlayers> others_;  ///< each seat as its last runner-up would have left it
};

}  // namespace

SelfPlayConfig SelfPlayConfig::pick(Random& random) {
  SelfPlayConfig config;
  if (random.unit() < kStandardShare) return config;
  const auto oneIn = [&](int count) { return random.below(count) == 0; };
  if (oneIn(14)) {
    config.rules.cards = cardsNamed(oneIn(2) ? "family" : "intermediate").value();
  } else if (!oneIn(7)) {
    config.rules.cards = drawCards(CardPool::Trained, random);
  }
  if (oneIn(7)) config.rules.set = oneIn(2) ? RuleSet::Matching : RuleSet::Strict;
  config.rules.readings = {oneIn(16), oneIn(16), oneIn(16)};
  // A game of fewer players has fewer turns, so there are more of those.
  constexpr std::array kPlayers{1, 1, 1, 2, 2, 2, 3, 4};
  config.players = kPlayers[random.below(kPlayers.size())];
  config.rivalsHidden = config.players > 1 && oneIn(12);
  config.playToWin = !config.rivalsHidden && random.below(5) < 3;
  return config;
}

double playForExperience(Evaluator& evaluator, const SelfPlayConfig& config, uint64_t seed,
                         std::vector<Experience>& experiences) {
  return SelfPlay(evaluator, config, seed).play(experiences);
}

}  // namespace kibitzer::cascadia

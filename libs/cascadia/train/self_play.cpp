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

/// TD(lambda), from the last turn back.
void addExperiences(std::span<RecordedTurn> turns, Forecast target, std::vector<Experience>& experiences) {
  for (RecordedTurn& turn : std::views::reverse(turns)) {
    turn.experience.habitatTarget = {target.corridors - static_cast<float>(turn.corridorPoints), target.bonus};
    // The wildlife network makes up whatever the habitat network misses.
    turn.experience.wildlifeTarget = {target.base - turn.forecast.corridors - static_cast<float>(turn.otherPoints)};
    experiences.push_back(turn.experience);
    target.base += (1 - kLambda) * (turn.forecast.base - target.base);
    target.corridors += (1 - kLambda) * (turn.forecast.corridors - target.corridors);
    target.bonus += (1 - kLambda) * (turn.forecast.bonus - target.bonus);
  }
}

/// One game. With each draft that is played it records a runner-up, and a turn later it lets both of the resulting
/// boards draft from the same market. The gap between their values decides such a choice, and holds little of the
/// market's luck.
class SelfPlay {
 public:
  SelfPlay(Recorder& recorder, const SelfPlayConfig& config, uint64_t seed)
      : recorder_(recorder),
        evaluator_(recorder.evaluator()),
        config_(config),
        seed_(seed),
        random_(deriveSeed(seed, 1)),
        state_(State::dealt(config.rules, config.players, seed)) {}

  double play(std::vector<Experience>& experiences) {
    for (; !state_.over(); ++turn_) playTurn();
    const Scores scores = scoreAll(state_);
    double mean = 0;
    for (int seat = 0; seat < state_.players; ++seat) {
      Forecast outcome{static_cast<float>(scores[seat].base()), 0, bonusMargin(state_, scores, seat)};
      for (const int size : scores[seat].corridors) outcome.corridors += static_cast<float>(size);
      addExperiences(turns_[seat], outcome, experiences);
      mean += static_cast<double>(outcome.base) / state_.players;
    }
    return mean;
  }

 private:
  /// Makes the clears and wipes that are worth making, and finds the best draft after them.
  std::optional<ValuedDraft> prepareDraft(State& state) {
    for (int step = 1;; ++step) {
      evaluator_.setTurn(state.turn, state.mover(), state.table);
      const std::optional<Move> replacement = evaluator_.replacementToMake(state.cleared, Breadth::Training);
      if (!replacement) return evaluator_.bestDraft(Breadth::Training);
      DealtChance chance(seed_, turn_, step);
      state.play(*replacement, chance);
    }
  }

  void playTurn() {
    const int seat = state_.turn;
    evaluator_.setRoot(state_, config_.scope);
    std::optional<ValuedDraft> otherDraft;
    if (others_[seat]) {
      State other = state_;
      other.seats[seat] = *std::exchange(others_[seat], std::nullopt);
      otherDraft = prepareDraft(other);
    }
    const std::optional<ValuedDraft> draft = prepareDraft(state_);
    if (draft && otherDraft) {
      Experience& last = turns_[seat].back().experience;
      last.hasOther = 1;
      last.baseGap += draft->value.base - otherDraft->value.base;
      last.bonusGap = draft->value.bonus - otherDraft->value.bonus;
    }
    if (draft) {
      const RecordedTurn& turn = turns_[seat].push_back(recorder_.record(*draft, random_));
      if (turn.runnerUp) others_[seat].emplace(state_.mover()).place(*turn.runnerUp, state_.table);
    }
    DealtChance chance(seed_, turn_, 0);
    state_.play(draft ? draft->move : bruteChoice(state_, random_.next()).best.move, chance);
  }

  Recorder& recorder_;
  Evaluator& evaluator_;
  const SelfPlayConfig& config_;
  uint64_t seed_;
  Random random_;
  State state_;
  int turn_ = 0;
  std::array<FixedVector<RecordedTurn, kTurns>, kMaxPlayers> turns_;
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
  if (config.players > 1 && oneIn(12)) {
    config.scope = Scope::OwnBoard;
  } else if (random.below(5) < 3) {
    config.scope = Scope::Bonuses;
  }
  return config;
}

double playForExperience(Recorder& recorder, const SelfPlayConfig& config, uint64_t seed,
                         std::vector<Experience>& experiences) {
  return SelfPlay(recorder, config, seed).play(experiences);
}

}  // namespace kibitzer::cascadia

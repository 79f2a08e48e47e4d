#include "envs/setup.h"

#include <array>

#include "api/bridge.h"
#include "envs/episodes.h"
#include "service/games.h"
#include "text/values.h"

namespace kibitzer::envs {
namespace {

/// In the order of Reward.
constexpr std::array<std::string_view, 3> kRewardNames{"win", "score", "margin"};
/// A fixed work, and not a time, so that a seed repeats a game.
constexpr uint64_t kDefaultWork = 1000;

Spaces spacesOf(const Episode& episode, int players) {
  Spaces spaces{players, episode.layout(), {}};
  for (int action = 0; action < std::ssize(episode.mask()); ++action)
    spaces.actionNames.push_back(episode.nameOf(action));
  return spaces;
}

Reward rewardOf(const Plan& plan, const Episode& episode, int players) {
  if (!plan.reward) return episode.canBeWon() ? Reward::Win : Reward::Score;
  const text::Line line{.number = 0, .key = "reward", .value = *plan.reward, .text = ""};
  const auto reward = static_cast<Reward>(text::readChoice(line, kRewardNames));
  if ((reward == Reward::Win && !episode.canBeWon()) || (reward == Reward::Margin && players == 1))
    throw InputError(Message("envs.reward_needs_rivals", {{"reward", kRewardNames[static_cast<int>(reward)]}}));
  return reward;
}

}  // namespace

Setup::Setup(const Plan& plan)
    : game_(service::gameNamed(plan.game)),
      settings_(api::fileSettings(plan.settings)),
      first_(service::startGame(game_, settings_, {})),
      sample_(episodeOf(*first_)),
      spaces_(spacesOf(*sample_, first_->players())),
      reward_(rewardOf(plan, *sample_, spaces_.players)),
      seat_(plan.seat) {
  if (first_->over()) throw service::gameIsOver();
  seatOpponents(plan);
}

void Setup::seatOpponents(const Plan& plan) {
  const int others = spaces_.players - 1;
  if (seat_ && plan.opponents.empty()) throw InputError(Message("envs.seat_needs_opponents"));
  if (seat_) service::checkedInteger("'seat'", *seat_, 0, others);
  if (const int64_t given = std::ssize(plan.opponents); given > 1 && given != others)
    throw InputError(Message("envs.opponent_count", {{"given", given}, {"others", others}}));
  for (const std::string& name : plan.opponents) {
    const service::BotSpec spec = service::BotSpec::parse(name);
    service::Thinking defaults;
    defaults.work = kDefaultWork;
    defaults.threads = 1;
    opponents_.push_back({spec.thinking.over(defaults), service::makeBot(game_, spec)});
  }
}

void Setup::start(Episode& episode, const Deal& deal) const {
  episode.restart(sample_->hasChance() ? service::startGame(game_, settings_, deal).get() : nullptr);
}

std::string Setup::opponentMove(int places, const Position& position, uint64_t seed) {
  const Opponent& opponent = opponents_[opponents_.size() == 1 ? 0 : places - 1];
  Effort effort = opponent.thinking.effort(seed);
  effort.explain = false;
  const std::scoped_lock lock(thinking_);
  return opponent.bot->advise(position, effort).moves.front().move;
}

}  // namespace kibitzer::envs

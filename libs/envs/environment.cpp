#include "envs/environment.h"

#include <algorithm>
#include <limits>

#include "service/seeds.h"

namespace kibitzer::envs {

Environment::Environment(std::shared_ptr<Setup> setup) : setup_(std::move(setup)), episode_(setup_->sample().clone()) {}

Environment::Environment(const Environment& other)
    : setup_(other.setup_), episode_(other.episode_->clone()), progress_(other.progress_) {}

void Environment::start(uint64_t seed, int64_t number, const Batch::Poll& poll) {
  progress_ = {.seed = seed, .number = number, .deal = service::dealOf(seed, number)};
  setup_->start(*episode_, progress_.deal);
  if (!setup_->hasOpponents()) return;
  Random seating(deriveSeed(seed, service::Stream::Seating, number));
  progress_.seat = setup_->seat().value_or(seating.below(setup_->spaces().players));
  playOpponents(poll);
  if (standing_->over) throw InputError(Message("envs.no_turn", {{"seat", progress_.seat}}));
}

void Environment::step(int action, const Batch::Poll& poll) {
  episode_->step(action, progress_.deal);
  if (setup_->hasOpponents()) playOpponents(poll);
}

void Environment::pay(float* rewards) {
  for (int seat = 0; seat < setup_->spaces().players; ++seat) {
    const int sum = earned(seat);
    rewards[seat] = static_cast<float>(sum - std::exchange(progress_.paid[seat], sum));
  }
}

void Environment::playOpponents(const Batch::Poll& poll) {
  const int players = setup_->spaces().players;
  while (!standing_->over && standing_->turn != progress_.seat) {
    const int places = (standing_->turn - progress_.seat + players) % players;
    const uint64_t seed = service::botSeedOf(progress_.seed, progress_.number, progress_.botMoves++);
    const std::string move = setup_->opponentMove(places, *episode_->position(), seed);
    for (const int action : episode_->actionsOf(move)) episode_->step(action, progress_.deal);
    poll();
  }
}

int Environment::earned(int seat) const {
  const Standing& now = *standing_;
  if (setup_->reward() == Reward::Win) {
    if (!now.over) return 0;
    if ((now.winners >> seat & 1) == 0) return -1;
    return now.winners == 1U << seat ? 1 : 0;
  }
  if (setup_->reward() == Reward::Score) return now.scores[seat];
  int rival = std::numeric_limits<int>::min();
  for (int other = 0; other < setup_->spaces().players; ++other) {
    if (other != seat) rival = std::max(rival, now.scores[other]);
  }
  return now.scores[seat] - rival;
}

}  // namespace kibitzer::envs

#include "envs/batch.h"

#include <algorithm>

#include "api/bridge.h"
#include "envs/environment.h"
#include "envs/episodes.h"
#include "service/seeds.h"

namespace kibitzer::envs {
namespace {

constexpr int64_t kMostGames = 1 << 16;

}  // namespace

Batch::Batch(const Plan& plan, int64_t count, AtEnd atEnd) : atEnd_(atEnd) {
  api::withPublicErrors([&] {
    const Environment first(std::make_shared<Setup>(plan));
    games_ = std::vector(service::checkedInteger("'count'", count, 1, kMostGames), first);
  });
}

Batch::Batch(const Batch& other) = default;
Batch::~Batch() = default;

size_t Batch::size() const { return games_.size(); }
const Spaces& Batch::spaces() const { return games_.front().setup().spaces(); }

void Batch::reset(std::optional<uint64_t> seed, const Arrays& out, const Poll& poll) {
  if (seed || !seed_) {
    seed_ = seed ? *seed : freshSeed();
    started_ = 0;
    random_ = Random(deriveSeed(*seed_, service::Stream::Openings));
  }
  ready_ = false;
  api::withPublicErrors([&] {
    for (size_t index = 0; index < games_.size(); ++index) {
      games_[index].start(*seed_, started_++, poll);
      show(index, out);
    }
  });
  ready_ = true;
}

void Batch::step(std::span<const int64_t> actions, const Arrays& out, const Poll& poll) {
  requireLegal(actions);
  ready_ = false;
  const size_t players = spaces().players;
  api::withPublicErrors([&] {
    for (size_t index = 0; index < games_.size(); ++index) {
      Environment& game = games_[index];
      game.step(static_cast<int>(actions[index]), out.rewards + index * players, poll);
      const Standing& standing = game.standing();
      for (size_t seat = 0; seat < players; ++seat) out.scores[index * players + seat] = standing.scores[seat];
      out.done[index] = standing.over;
      if (standing.over && atEnd_ == AtEnd::Restart) game.start(seed_.value_or(0), started_++, poll);
      show(index, out);
    }
  });
  ready_ = true;
}

void Batch::drawActions(int64_t* actions) {
  requireReady();
  std::vector<int> legal(spaces().actionNames.size());
  for (const Environment& game : games_) {
    const std::span<const int8_t> mask = game.episode().mask();
    int count = 0;
    for (int action = 0; action < std::ssize(mask); ++action) {
      legal[count] = action;
      count += mask[action];
    }
    if (count == 0) throw api::publicError(Message("envs.over"));
    *actions++ = legal[random_.below(count)];
  }
}

View Batch::view(int64_t index, int seat) const {
  const Environment& game = gameAt(index);
  api::withPublicErrors([&] { service::checkedInteger("'seat'", seat, 0, spaces().players - 1); });
  View view{std::vector<int8_t>(spaces().observationSize), std::vector<int8_t>(spaces().actionNames.size())};
  ObservationWriter writer(view.observation.data());
  game.episode().observe(seat, writer);
  if (seat == game.standing().turn) std::ranges::copy(game.episode().mask(), view.mask.begin());
  return view;
}

api::Position Batch::position(int64_t index) const {
  const Environment& game = gameAt(index);
  return api::PositionState{{.position = game.episode().position(), .deal = game.deal()}}.made();
}

std::string Batch::picture(int64_t index) const {
  const Episode& episode = gameAt(index).episode();
  std::string chosen;
  for (const int action : episode.chosen()) chosen += (chosen.empty() ? "" : ", ") + episode.nameOf(action);
  const std::string board = episode.position()->picture({}, "");
  return chosen.empty() ? board : board + Message("envs.chosen", {{"actions", chosen}}).text(kEnglish) + '\n';
}

void Batch::requireReady() const {
  if (!ready_) throw api::publicError(Message("envs.needs_reset"));
}

const Environment& Batch::gameAt(int64_t index) const {
  requireReady();
  return games_[api::withPublicErrors(
      [&] { return service::checkedInteger("'index'", index, 0, std::ssize(games_) - 1); })];
}

void Batch::requireLegal(std::span<const int64_t> actions) const {
  requireReady();
  if (actions.size() != games_.size()) {
    throw api::publicError(
        Message("envs.action_count", {{"games", std::ssize(games_)}, {"actions", std::ssize(actions)}}));
  }
  for (size_t index = 0; index < games_.size(); ++index) {
    const Episode& episode = games_[index].episode();
    if (allows(episode, actions[index])) continue;
    const Message cause = refusalOf(episode, actions[index]);
    const Message placed("envs.in_game", {{"index", static_cast<int64_t>(index)}, {"cause", cause}});
    throw api::InputError((games_.size() == 1 ? cause : placed).text(kEnglish), 0, cause.code());
  }
}

void Batch::show(size_t index, const Arrays& out) const {
  const Environment& game = games_[index];
  ObservationWriter writer(out.observations + index * game.setup().spaces().observationSize);
  const int seat = game.agentSeat();
  game.episode().observe(seat, writer);
  const std::span<const int8_t> mask = game.episode().mask();
  std::ranges::copy(mask, out.masks + index * mask.size());
  out.seats[index] = seat;
}

}  // namespace kibitzer::envs

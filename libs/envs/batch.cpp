#include "envs/batch.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "api/bridge.h"
#include "envs/environment.h"
#include "envs/episodes.h"
#include "service/seeds.h"

namespace kibitzer::envs {
namespace {

constexpr int64_t kMostGames = 1 << 16;

/// One of the actions that a mask allows, or -1. It adds up eight bytes at a time.
int drawAction(std::span<const int8_t> mask, Random& random) {
  static_assert(std::endian::native == std::endian::little);
  constexpr uint64_t kEachByte = 0x0101010101010101;
  // Each byte of the result counts the legal actions of the eight, up to and with its own.
  const auto runningCounts = [&](size_t first) {
    uint64_t word = 0;
    if (first + 8 <= mask.size()) {
      std::memcpy(&word, &mask[first], 8);
    } else {
      for (size_t at = mask.size(); at-- > first;) word = word << 8 | static_cast<uint8_t>(mask[at]);
    }
    return word * kEachByte;
  };
  int count = 0;
  for (size_t first = 0; first < mask.size(); first += 8) count += static_cast<int>(runningCounts(first) >> 56);
  if (count == 0) return -1;

  // The action is the number of bytes whose running count is below `wanted`. This way has no branch to mispredict.
  int wanted = random.below(count) + 1;
  int action = 0;
  for (size_t first = 0; first < mask.size(); first += 8) {
    const uint64_t counts = runningCounts(first);
    const uint64_t reached = ((counts | kEachByte << 7) - std::clamp(wanted, 0, 9) * kEachByte) >> 7 & kEachByte;
    action += 8 - static_cast<int>(reached * kEachByte >> 56);
    wanted -= static_cast<int>(counts >> 56);
  }
  return action;
}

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
    for (Environment& game : games_) game.start(*seed_, started_++, poll);
  });
  show(out);
  ready_ = true;
}

void Batch::step(std::span<const int64_t> actions, const Arrays& out, const Poll& poll) {
  requireLegal(actions);
  ready_ = false;
  const size_t players = spaces().players;
  api::withPublicErrors([&] {
    for (size_t index = 0; index < games_.size(); ++index) games_[index].step(static_cast<int>(actions[index]), poll);
    for (size_t index = 0; index < games_.size(); ++index) {
      Environment& game = games_[index];
      game.pay(out.rewards + index * players);
      const Standing& standing = game.standing();
      for (size_t seat = 0; seat < players; ++seat) out.scores[index * players + seat] = standing.scores[seat];
      out.done[index] = standing.over;
      if (standing.over && atEnd_ == AtEnd::Restart) game.start(seed_.value_or(0), started_++, poll);
    }
  });
  show(out);
  ready_ = true;
}

void Batch::drawActions(int64_t* actions) {
  requireReady();
  for (const Environment& game : games_) {
    const int action = drawAction(game.mask(), random_);
    if (action < 0) throw api::publicError(Message("envs.over"));
    *actions++ = action;
  }
}

View Batch::view(int64_t index, int seat) const {
  const Environment& game = gameAt(index);
  api::withPublicErrors([&] { service::checkedInteger("'seat'", seat, 0, spaces().players - 1); });
  View view{std::vector<int8_t>(spaces().observation.size), std::vector<int8_t>(spaces().actionNames.size())};
  ObservationWriter writer(view.observation.data());
  game.episode().observe(seat, writer);
  if (seat == game.standing().turn) std::ranges::copy(game.mask(), view.mask.begin());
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
    if (allows(games_[index].mask(), actions[index])) continue;
    const Message cause = refusalOf(games_[index].episode(), actions[index]);
    const Message placed("envs.in_game", {{"index", static_cast<int64_t>(index)}, {"cause", cause}});
    throw api::InputError((games_.size() == 1 ? cause : placed).text(kEnglish), 0, cause.code());
  }
}

// A pass of its own, since copying bytes that were only just written stalls the processor.
void Batch::show(Arrays out) const {
  const size_t size = spaces().observation.size;
  for (const Environment& game : games_) {
    const int seat = game.agentSeat();
    ObservationWriter writer(std::exchange(out.observations, out.observations + size));
    game.episode().observe(seat, writer);
    out.masks = std::ranges::copy(game.mask(), out.masks).out;
    *out.seats++ = seat;
  }
}

}  // namespace kibitzer::envs

#include "envs/encoding.h"

#include "api/bridge.h"
#include "envs/episodes.h"

namespace kibitzer::envs {
namespace {

std::unique_ptr<Episode> unfinishedEpisode(const api::Position& position) {
  if (position.over()) throw service::gameIsOver();
  return episodeOf(*api::PositionState::of(position).playable().position);
}

/// Takes the actions of one move, and gives its text if they complete it. It is then not played, so nothing is drawn.
std::optional<std::string> follow(Episode& episode, std::span<const int64_t> actions) {
  std::optional<std::string> move;
  for (const int64_t action : actions) {
    if (move) throw InputError(Message("envs.move_complete", {{"move", *move}}));
    if (!allows(episode.mask(), action)) throw InputError(refusalOf(episode, action));
    move = episode.moveEndedBy(static_cast<int>(action));
    if (!move) episode.step(static_cast<int>(action), {});
  }
  return move;
}

}  // namespace

InputError noEnvironment(const Game& game) {
  return InputError(Message("envs.no_environment", {{"game", game.title()}}));
}

Message refusalOf(const Episode& episode, int64_t action) {
  if (episode.standing().over) return Message("envs.over");
  const int64_t count = std::ssize(episode.mask());
  if (action < 0 || action >= count) return Message("envs.no_such_action", {{"action", action}, {"last", count - 1}});
  return Message("envs.illegal_action", {{"action", action}, {"name", episode.nameOf(static_cast<int>(action))}});
}

View viewOf(const api::Position& position, std::span<const int64_t> actions) {
  return api::withPublicErrors([&] {
    const std::unique_ptr<Episode> episode = unfinishedEpisode(position);
    if (const auto move = follow(*episode, actions)) throw InputError(Message("envs.move_complete", {{"move", *move}}));
    View view{std::vector<int8_t>(episode->layout().size), {episode->mask().begin(), episode->mask().end()}};
    ObservationWriter writer(view.observation.data());
    episode->observe(episode->standing().turn, writer);
    return view;
  });
}

std::optional<std::string> moveOf(const api::Position& position, std::span<const int64_t> actions) {
  return api::withPublicErrors([&] { return follow(*unfinishedEpisode(position), actions); });
}

std::vector<int> actionsOf(const api::Position& position, std::string_view move) {
  return api::withPublicErrors([&] { return unfinishedEpisode(position)->actionsOf(text::decode(move)); });
}

}  // namespace kibitzer::envs

#include <algorithm>
#include <mutex>

#include "api/bridge.h"
#include "service/coach/coaching.h"
#include "service/coach/review.h"
#include "service/engine.h"
#include "service/games.h"
#include "service/solve.h"
#include "service/version.h"
#include "text/words.h"

namespace kibitzer::api {
namespace {

using service::Json;

std::vector<RatedMove> ratedMoves(const Json& answer) {
  std::vector<RatedMove> moves;
  for (const Json& move : answer["moves"]) {
    moves.push_back({move["move"], move["value"], move["kind"], move["reason"], optionalField<int>(move, "score"),
                     optionalField<double>(move, "win"), optionalField<double>(move, "uncertainty")});
  }
  return moves;
}

/// In either game, since a Bot learns its game only from a position.
void checkBotExists(const service::BotSpec& spec) {
  if (spec.outside()) throw InputError("an exec: bot can be named on the command line only");
  std::vector<std::string_view> names;
  for (const Game* game : service::games()) {
    for (const std::string_view name : game->botNames()) {
      if (name == spec.name) return;
      if (std::ranges::find(names, name) == names.end()) names.push_back(name);
    }
  }
  throw InputError("there is no bot " + text::quote(spec.name) + ": " + text::suggestion(spec.name, names));
}

}  // namespace

std::string version() { return std::string(service::version()); }

std::vector<std::string> botNames(std::string_view game) {
  const std::vector<std::string_view> names = withPublicErrors([&] { return service::gameNamed(game).botNames(); });
  return {names.begin(), names.end()};
}

struct Bot::State {
  std::string name;
  service::Engine engine{};
  std::mutex turns{};
};

Bot::Bot(std::string_view name) : state_(new State{std::string(name)}) {
  withPublicErrors([&] { checkBotExists(service::BotSpec::parse(name)); });
}

Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

const std::string& Bot::name() const { return state_->name; }

Advice Bot::advise(const Position& position, const Options& options) {
  return withPublicErrors([&] {
    const service::GameFile& file = PositionState::of(position).playable();
    service::Options flags = flagsOf(options);
    flags.set("bot", state_->name);
    const service::Question question = service::Question::read(flags);
    StopFlag stop(options.stop);
    Effort effort = question.effort();
    effort.stop = &stop.flag();
    effort.explain = options.reasons;

    const std::scoped_lock lock(state_->turns);
    service::TimedAdvice timed = service::advise(file, state_->engine.bot(file.position->game(), question.bot), effort);
    if (options.reasons) timed = service::explained(*file.position, std::move(timed), question.language);
    const Json json = service::adviceJson(file, question, timed);
    return Advice{ratedMoves(json), json["examined"], json["seed"], service::toLine(json)};
  });
}

Advice advise(const Position& position, const Options& options) { return Bot().advise(position, options); }

Solution solve(const Position& position, const Options& options) {
  return withPublicErrors([&] {
    const service::GameFile& file = PositionState::of(position).playable();
    if (file.forfeit) throw InputError("the game was forfeited: undo that to solve its position");
    const service::Options flags = flagsOf(options);
    service::SolveQuestion question = service::SolveQuestion::read(flags, service::Thinking::read(flags));
    StopFlag stop(options.stop);
    question.effort.stop = &stop.flag();
    const Json json = service::solveJson(file, service::solve(file, question));
    return Solution{json["finished"], json["at_least"], json["at_most"],      ratedMoves(json),
                    json["play"],     json["examined"], service::toLine(json)};
  });
}

Review review(const Position& game, const Options& options) {
  Review review;
  review.json = withPublicErrors([&] {
    const service::GameFile& file = PositionState::of(game).playable();
    const service::Question question = service::Question::read(flagsOf(options));
    StopFlag stop(options.stop);
    Effort effort = service::coachEffort(question.bot.thinking, question.seed);
    effort.stop = &stop.flag();
    return service::reviewLine(file, service::reviewGame(file, effort, question.language, nullptr));
  });
  review.complete = !options.stop.stop_requested();
  const Json json = Json::parse(review.json);
  review.seed = json["seed"];
  for (const Json& move : json["moves"]) {
    review.moves.push_back(
        {move["player"], move["move"], move["best"], move["loss"], move["kind"], move["grade"], move["reason"]});
  }
  for (const Json& player : json["players"]) {
    review.players.push_back(
        {player["seat"], player["name"], player["loss"], optionalField<double>(player, "accuracy")});
  }
  return review;
}

}  // namespace kibitzer::api

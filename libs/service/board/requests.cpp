#include "service/board/requests.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "dots/game.h"
#include "service/board/views.h"
#include "service/games.h"
#include "service/score.h"
#include "service/seeds.h"
#include "service/version.h"
#include "text/words.h"

namespace kibitzer::service {
namespace {

Json viewJson(const GameFile& file) {
  const Position& position = *file.position;
  Json json;
  json["game"] = position.game().name();
  json["position"] = file.text();
  json["snapshot"] = position.positionText();
  json["players"] = position.players();
  json["turn"] = position.turn() + 1;
  json["over"] = file.over();
  json["seats"] = file.seats;
  json["history"] = Json::array();
  for (const PlayedMove& played : position.history()) {
    json["history"].push_back({{"player", played.player + 1}, {"move", played.move}});
  }
  json["score"] = scoreJson(file);
  json.update(&position.game() == &dots::game() ? dotsView(position) : cascadiaView(position));
  return json;
}

Deal newDeal(const Job& job) { return dealOf(job.options.has("seed") ? *job.options.seed() : freshSeed(), 0); }

}  // namespace

Settings settingsOf(const Job& job) {
  const Json given = job.structure("settings", Json::object());
  Settings settings;
  for (const auto& [key, value] : given.get_ref<const Json::object_t&>()) {
    settings.emplace_back(key, value.is_string() ? text::decode(value.get<std::string>()) : toLine(value));
  }
  return settings;
}

GameFile unfinishedFile(const Job& job) {
  GameFile file = job.file(Purpose::Play);
  if (file.over()) throw InputError("the game is over: no move can follow");
  return file;
}

Json answerAbout(const Job& /*job*/) {
  Json json;
  json["version"] = version();
  for (const Game* game : games()) json["games"][std::string(game->name())]["bots"] = game->botNames();
  json["games"]["cascadia"].update(cascadiaBox());
  return json;
}

Json answerNew(const Job& job) {
  const Game& game = gameNamed(job.required("game", "dots or cascadia"));
  const Deal deal = newDeal(job);
  GameFile file{.position = startGame(game, settingsOf(job), deal), .deal = deal};
  for (const Json& seat : job.structure("seats", Json::array())) {
    if (!seat.is_string() || seat.get<std::string>().find_first_of(" \t\r\n#") != std::string::npos) {
      throw job.options.mustBe("seats", "a list of human or a bot's name for each seat");
    }
    file.seats.push_back(seat.get<std::string>());
  }
  try {
    return viewJson(readGameFile(file.text(), Purpose::Play));  // which checks the seats as it would a file's
  } catch (const InputError& error) {
    throw InputError(error.what());
  }
}

Json answerView(const Job& job) {
  GameFile file = job.file(Purpose::Score);
  if (!file.position->turnKnown()) file = job.file(Purpose::Play);  // a view names the mover, so this asks for it
  const int64_t played = std::ssize(file.position->history());
  if (const std::optional<int64_t> ply = job.options.integer("ply", 0, played)) file.rewind(static_cast<int>(*ply));
  return viewJson(file);
}

Json answerPlay(const Job& job) {
  GameFile file = unfinishedFile(job);
  if (!file.deal) file.deal = newDeal(job);
  file.position->play(text::decode(job.required("move", "a legal move")), *file.deal);
  return viewJson(file);
}

Json answerResign(const Job& job) {
  GameFile file = unfinishedFile(job);
  const int64_t player = job.options.integer("player", 1, file.position->players()).value_or(file.position->turn() + 1);
  file.resign(static_cast<int>(player) - 1);
  return viewJson(file);
}

}  // namespace kibitzer::service

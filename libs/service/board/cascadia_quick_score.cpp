#include <fmt/core.h>

#include "cascadia/game.h"
#include "cascadia/notation/quick.h"
#include "cascadia/position.h"
#include "cascadia/view/sheet.h"
#include "service/board/cascadia_parts.h"
#include "service/board/requests.h"
#include "service/board/views.h"
#include "service/score.h"
#include "text/words.h"

namespace kibitzer::service {

using namespace cascadia;

namespace {

Json field(const Json& object, const std::string& key, const Json& absent) {
  if (!object.is_object()) throw InputError(text::quote(toLine(object)) + " in 'players' is not a JSON object");
  if (!object.contains(key)) return absent;
  const Json& value = object[key];
  if (std::string_view(value.type_name()) == absent.type_name()) return value;
  throw InputError(fmt::format("{} must be a JSON {}", text::quote(key), absent.type_name()));
}

int wholeNumber(const Json& object, const std::string& key, int least, int most) {
  const Json value = field(object, key, 0);
  if (value.is_number_integer() && value.get<double>() >= least && value.get<double>() <= most) return value.get<int>();
  throw InputError(fmt::format("{} must be a whole number from {} to {}", text::quote(key), least, most));
}

TypedBoard boardOfTokens(const Json& tokens) {
  TypedBoard typed;
  for (const Json& token : tokens) {
    const auto letter = field(token, "token", "").get<std::string>();
    if (letter.size() != 1 || !animalOf(letter[0])) throw InputError("'token' must be B, E, S, H or F");
    const Hex cell{wholeNumber(token, "q", -kMaxCellNumber, kMaxCellNumber),
                   wholeNumber(token, "r", -kMaxCellNumber, kMaxCellNumber)};
    typed.add({{{}, animalOf(letter[0])}, typed.names.name(cell)});
  }
  return typed;
}

void readQuickPlayer(const Json& player, int seat, Scene& scene) {
  constexpr int kMostNature = 99;
  scene.notes[seat].name = field(player, "name", "").get<std::string>();
  scene.notes[seat].natureGiven = player.contains("nature");
  scene.state.seats[seat].nature = wholeNumber(player, "nature", 0, kMostNature);
  const TypedBoard tokens = boardOfTokens(field(player, "tokens", Json::array()));
  QuickScore quick;
  if (player.contains("tokens")) quick.tokenCount = static_cast<int>(tokens.cells.size());
  for (const Terrain terrain : kTerrains) {
    const std::string key(kTerrainNames[terrain]);
    if (player.contains(key)) quick.corridors[terrain] = wholeNumber(player, key, 0, Board::kMaxTiles);
  }
  setQuickScore(quick, tokens, seat, scene);
}

}  // namespace

Json answerQuickScore(const Job& job) {
  const Json players = job.structure("players", Json::array());
  if (players.empty() || players.size() > kMaxPlayers) throw job.options.mustBe("players", "a list of 1 to 4 players");
  const auto listed = static_cast<int>(players.size());
  const Json settings = job.structure("settings", Json::object());
  Scene scene = CascadiaPosition::playable(*startGame(cascadia::game(), settingsOf(job), {})).scene();
  if (scene.scenario != 0) throw InputError("a scenario's goals need the whole board: use 'score'");
  scene.cardsGiven = settings.contains("cards");
  scene.playersGiven = settings.contains("players") || listed > 1;
  scene.state.players = settings.contains("players") ? std::max(scene.state.players, listed) : listed;
  for (Seat& seat : scene.state.seats) seat = {.board = {}, .known = false};
  for (int seat = 0; seat < listed; ++seat) readQuickPlayer(players[seat], seat, scene);
  const Scores scores = scoresOf(scene);
  Json json = sheetJson(sheetOf(scene, {}));
  for (int seat = 0; seat < listed; ++seat) json["boards"].push_back(creditJson(scene, seat, scores[seat]));
  return json;
}

}  // namespace kibitzer::service

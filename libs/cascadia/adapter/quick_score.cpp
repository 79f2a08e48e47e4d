#include "cascadia/adapter/requests.h"
#include "cascadia/adapter/view.h"
#include "cascadia/game.h"
#include "cascadia/notation/quick.h"
#include "cascadia/view/sheet.h"
#include "service/score.h"

namespace kibitzer::cascadia {
namespace {

void seatQuickPlayer(const wire::QuickPlayer& player, int seat, Scene& scene) {
  scene.notes[seat].name = player.name.value_or("");
  scene.notes[seat].natureGiven = player.nature.has_value();
  scene.state.seats[seat].nature = static_cast<int>(player.nature.value_or(0));
  TypedBoard tokens;
  QuickScore quick;
  if (player.tokens) {
    for (const auto& [q, r, token] : *player.tokens) {
      const Hex cell{static_cast<int>(q.value_or(0)), static_cast<int>(r.value_or(0))};
      tokens.add({{{}, animalOf(token.front())}, tokens.names.name(cell)});
    }
    quick.tokenCount = static_cast<int>(tokens.cells.size());
  }
  for (const auto& [terrain, size] : player.corridors)
    quick.corridors[std::ranges::find(kTerrainNames, terrain) - kTerrainNames.begin()] = static_cast<int>(size);
  setQuickScore(quick, tokens, seat, scene);
}

}  // namespace

void checkSeatCount(std::string_view key, size_t count) {
  if (count == 0 || count > kBaseBox.mostPlayers)
    throw InputError(
        Message("cascadia_request.seat_count", {{"key", key}, {"most", kBaseBox.mostPlayers}, {"given", count}}));
}

wire::QuickSheet answerQuickScore(const wire::QuickScoreRequest& request, const service::RequestContext& context) {
  checkSeatCount("players", request.players.size());
  const auto listed = static_cast<int>(request.players.size());
  const service::Settings settings = service::cleanSettings(request.settings.value_or(protocol::Settings()));
  const auto given = [&](std::string_view key) {
    return std::ranges::count(settings, key, &service::Settings::value_type::first) > 0;
  };
  Scene scene = CascadiaPosition::playable(*service::startGame(game(), settings, {})).scene();
  if (scene.state.scenario != 0) throw InputError(Message("cascadia_request.quick_scenario"));
  scene.cardsGiven = given("cards");
  scene.playersGiven = given("players") || listed > 1;
  scene.state.players = given("players") ? std::max(scene.state.players, listed) : listed;
  for (Seat& seat : scene.state.seats) seat = {.board = {}, .known = false};
  for (int seat = 0; seat < listed; ++seat) seatQuickPlayer(request.players[seat], seat, scene);
  const Scores scores = scoresOf(scene);
  wire::QuickSheet answer{service::sheetAnswer(sheetOf(scene, {}), context.language), {}};
  for (int seat = 0; seat < listed; ++seat) answer.boards.push_back(creditOf(scene, seat, scores[seat]));
  return answer;
}

}  // namespace kibitzer::cascadia

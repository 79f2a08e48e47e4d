#include "service/board.h"

#include <algorithm>

#include "service/base64.h"
#include "service/coach/coaching.h"
#include "service/games.h"
#include "service/score.h"
#include "service/seeds.h"
#include "service/version.h"

namespace kibitzer::service {
namespace {

std::vector<protocol::Played> plainHistory(const Position& game) {
  std::vector<protocol::Played> history;
  for (PlayedMove& played : game.history()) history.push_back({played.player + 1, std::move(played.move)});
  return history;
}

protocol::View viewOf(const GameFile& file, const RequestContext& context) {
  const Position& game = *file.position;
  return service::viewOf(file, context.options.parts.value_or(false) ? historyInParts(game) : plainHistory(game),
                         context.language);
}

Deal newDeal(const RequestContext& context) {
  return dealOf(context.options.seed ? *context.options.seed : freshSeed(), 0);
}

protocol::About answerAbout(const protocol::Empty& /*request*/, const RequestContext& /*context*/) {
  protocol::About answer{std::string(version()), {}};
  for (const Adapter* adapter : adapters()) {
    const std::vector<std::string_view> bots = adapter->game().botNames();
    protocol::GameInfo info{
        std::string(adapter->game().title()), {bots.begin(), bots.end()}, {}, {}, {}, adapter->info()};
    for (const Setting& setting : adapter->settings()) {
      info.settings.push_back(setting.about);
      if (setting.about.key != "players") continue;
      info.minPlayers = setting.about.least;
      info.maxPlayers = setting.about.most;
    }
    answer.games.emplace_back(adapter->game().name(), std::move(info));
  }
  return answer;
}

protocol::View answerNew(const protocol::NewRequest& request, const RequestContext& context) {
  const Deal deal = newDeal(context);
  const Settings settings = cleanSettings(request.settings.value_or(protocol::Settings()));
  GameFile file{.position = startGame(gameNamed(request.game), settings, deal), .deal = deal};
  if (request.seats && !request.seats->empty()) file.setSeats(*request.seats);
  return viewOf(readGameFile(file.text(), Purpose::Play), context);  // so that a `view` of the file is the same
}

protocol::View answerView(const protocol::PlyRequest& request, const RequestContext& context) {
  GameFile file = readGameFile(request.position, Purpose::Score);
  if (!file.position->turnKnown()) file.position->requirePlayable();  // a view names the mover
  const int64_t played = std::ssize(file.position->history());
  if (request.ply) file.rewind(static_cast<int>(checkedInteger("'ply'", *request.ply, 0, played)));
  return viewOf(file, context);
}

protocol::View answerPlay(const protocol::MoveRequest& request, const RequestContext& context) {
  GameFile file = readUnfinishedGame(request.position);
  if (!file.deal) file.deal = newDeal(context);
  file.position->play(moveText(*file.position, request.move), *file.deal);
  return viewOf(file, context);
}

protocol::View answerResign(const protocol::ResignRequest& request, const RequestContext& context) {
  GameFile file = readUnfinishedGame(request.position);
  const int64_t player = request.player.value_or(file.position->turn() + 1);
  file.resign(static_cast<int>(checkedInteger("'player'", player, 1, file.position->players())) - 1);
  return viewOf(file, context);
}

protocol::SpelledMove answerSpellMove(const protocol::MoveRequest& request, const RequestContext& /*context*/) {
  const std::unique_ptr<Position> position = readUnfinishedGame(request.position).position;
  const std::string move = spelledMove(*position, moveText(*position, request.move));
  return {move, {adapterOf(position->game()).moveParts(*position, move)}};
}

protocol::DecodedText answerDecode(const protocol::DecodeRequest& request, const RequestContext& /*context*/) {
  return {text::decode(fromBase64(request.bytes, "bytes"))};
}

}  // namespace

std::vector<protocol::Played> historyInParts(const Position& game) {
  std::vector<protocol::Played> history = plainHistory(game);
  const Adapter& adapter = adapterOf(game.game());
  if (!adapter.types().givenMove) return history;
  const std::unique_ptr<Position> earlier = game.clone();
  for (auto played = history.rbegin(); earlier->undo(); ++played)
    played->parts = {adapter.moveParts(*earlier, played->move)};
  return history;
}

protocol::View viewOf(const GameFile& file, std::vector<protocol::Played> history, Language language) {
  const Position& position = *file.position;
  return {.game = std::string(position.game().name()),
          .position = file.text(),
          .snapshot = position.positionText(),
          .players = position.players(),
          .turn = position.turn() + 1,
          .over = file.over(),
          .seats = file.seats,
          .history = std::move(history),
          .score = scoreAnswer(file, language),
          .records = file.unchosenRecords,
          .own = adapterOf(position.game()).view(position, language)};
}

std::vector<Handler> boardHandlers() {
  return {handler("about", answerAbout),  handler("new", answerNew),       handler("view", answerView),
          handler("play", answerPlay),    handler("resign", answerResign), handler("spell_move", answerSpellMove),
          handler("decode", answerDecode)};
}

}  // namespace kibitzer::service

#include "service/games.h"

#include <algorithm>
#include <cassert>

#include "text/words.h"

namespace kibitzer::service {
namespace {

/// "Fox & Geese" and "fox-and-geese" both give "foxgeese".
std::string essence(std::string_view name) {
  const std::string lowered = text::lower(name);
  std::string joined;
  for (const std::string_view word : text::split(lowered, " \t-_&")) {
    if (word != "and") joined += word;
  }
  return joined;
}

std::vector<std::string_view> gameNames() {
  std::vector<std::string_view> names;
  for (const Game* game : games()) names.push_back(game->name());
  return names;
}

}  // namespace

const Adapter& adapterOf(const Game& game) {
  const auto found = std::ranges::find(games(), &game);
  assert(found != games().end());
  return *adapters()[found - games().begin()];
}

std::span<const Game* const> games() {
  static const std::vector<const Game*> kGames = [] {
    std::vector<const Game*> all;
    for (const Adapter* adapter : adapters()) all.push_back(&adapter->game());
    return all;
  }();
  return kGames;
}

Message anyGame() { return anyOf(gameNames()); }

const Game* findGame(std::string_view name) {
  for (const Game* game : games()) {
    if (essence(name) == game->name() || essence(name) == essence(game->title())) return game;
  }
  return nullptr;
}

const Game& gameNamed(std::string_view name, int line) {
  if (const Game* game = findGame(name)) return *game;
  throw InputError(
      Message("game.unknown", {{"name", text::excerpt(name)}, {"fix", text::likelyFix(name, gameNames())}}), line);
}

const Game& inferGame(const text::Document& document) {
  std::vector<Evidence> evidence;
  for (const Game* game : games()) evidence.push_back(game->evidenceIn(document));
  const auto most = std::ranges::max_element(evidence);
  if (*most != Evidence::None && std::ranges::count(evidence, *most) == 1) return *games()[most - evidence.begin()];
  if (!document.lines.empty())
    throw InputError(Message("game.unclear", {{"games", anyGame()}}), document.lines.front().number);
  const std::string_view example = games().front()->name();
  throw InputError(document.comments.empty() ? Message("game.empty_file", {{"game", example}})
                                             : Message("game.only_comments", {{"game", example}}),
                   1);
}

}  // namespace kibitzer::service

kibitzer::protocol::Words kibitzer::protocol::sheetLineKeys() {
  Words keys;
  for (const service::Adapter* adapter : service::adapters()) {
    for (const std::string_view key : adapter->sheetLines()) {
      if (std::ranges::count(keys, key) == 0) keys.push_back(key);
    }
  }
  return keys;
}

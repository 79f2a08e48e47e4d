#include "service/games.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "cascadia/game.h"
#include "dots/game.h"
#include "text/words.h"

namespace kibitzer::service {
namespace {

/// "Dots & Boxes" and "dots-and-boxes" both give "dotsboxes".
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

std::span<const Game* const> games() {
  static const std::array kGames{&dots::game(), &cascadia::game()};
  return kGames;
}

const Game* findGame(std::string_view name) {
  for (const Game* game : games()) {
    if (essence(name) == game->name() || essence(name) == essence(game->title())) return game;
  }
  return nullptr;
}

const Game& gameNamed(std::string_view name, int line) {
  if (const Game* game = findGame(name)) return *game;
  throw InputError(fmt::format("unknown game {}: {}", text::quote(name), text::suggestion(name, gameNames())), line);
}

const Game& inferGame(const text::Document& document) {
  std::vector<Evidence> evidence;
  for (const Game* game : games()) evidence.push_back(game->evidenceIn(document));
  const auto most = std::ranges::max_element(evidence);
  if (*most != Evidence::None && std::ranges::count(evidence, *most) == 1) return *games()[most - evidence.begin()];
  if (document.lines.empty()) {
    throw InputError(fmt::format("the file is empty{}: start it with a line such as 'game: dots'",
                                 document.comments.empty() ? "" : " but for comments, which start with #"),
                     1);
  }
  throw InputError("cannot tell which game this is: add a line 'game:' with " + text::listed(gameNames(), "or"),
                   document.lines.front().number);
}

}  // namespace kibitzer::service

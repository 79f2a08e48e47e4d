#include "service/games.h"

#include <fmt/core.h>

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

bool canRead(const Game& game, const text::Document& document) {
  try {
    game.read(document, Purpose::Score);
    return true;
  } catch (const InputError&) {
    return false;
  }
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
  std::vector<const Game*> fitting;
  for (const Game* game : games()) {
    if (game->recognises(document)) fitting.push_back(game);
  }
  // A box that player F owns, `| F |`, could also be a forest tile.
  if (fitting.size() > 1) std::erase_if(fitting, [&](const Game* game) { return !canRead(*game, document); });
  if (fitting.size() == 1) return *fitting.front();
  if (document.lines.empty()) {
    throw InputError(fmt::format("the file is empty{}: start it with a line such as 'game: dots'",
                                 document.comments.empty() ? "" : " but for comments, which start with #"),
                     1);
  }
  throw InputError("cannot tell which game this is: add a line 'game:' with " + text::listed(gameNames(), "or"),
                   document.lines.front().number);
}

}  // namespace kibitzer::service

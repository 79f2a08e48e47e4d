#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/game.h"

namespace kibitzer::service {

struct Forfeit {
  int seat = 0;  ///< from 0
  std::string cause;
};

/// A position with what the keys common to all games say about it. A bot is only ever handed the position.
struct GameFile {
  static constexpr std::string_view kHuman = "human";

  std::unique_ptr<Position> position;
  std::vector<std::string> seats = {};  ///< who plays: kHuman or BotSpec::spelled(); empty if the file does not say
  std::optional<Deal> deal = std::nullopt;
  std::optional<Forfeit> forfeit = std::nullopt;
  std::vector<Warning> ownWarnings = {};

  bool over() const { return forfeit || position->over(); }
  std::vector<Warning> warnings() const;
  /// After a forfeit the game is over as it stands, and the other seats share first place.
  ScoreSheet score() const;
  std::string text() const;
  /// Whether text() has every line of these bytes, in order, so that saving over them loses nothing.
  bool keepsAllOf(std::string_view bytes) const;
};

/// The one way from the bytes of a file to a position. Throws InputError.
GameFile readGameFile(std::string_view bytes, Purpose purpose);

/// Keys as in a file, with their values: {"size", "3x3"}.
using Settings = std::vector<std::pair<std::string, std::string>>;

std::unique_ptr<Position> startGame(const Game& game, const Settings& settings, const Deal& deal);

}  // namespace kibitzer::service

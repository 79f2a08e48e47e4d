#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/game.h"
#include "service/options.h"

namespace kibitzer::service {

struct Forfeit {
  int seat = 0;  ///< from 0
  std::string cause;
};

/// A player who left a game that the others play on.
struct Resignation {
  int seat = 0;  ///< from 0
  int ply = 0;   ///< the number of moves played before it
};

/// Whether the move of a seat that follows `ply` others is made for a player who has left.
bool isStandIn(const std::vector<Resignation>& resignations, int seat, int ply);

/// A position with what the keys common to all games say about it. A bot is only ever handed the position.
struct GameFile {
  static constexpr std::string_view kHuman = "human";
  /// The bot that moves for a player who resigned, so that turns, draws and bonuses stay as they were for the rest.
  static constexpr std::string_view kStandIn = kBestBot;

  std::unique_ptr<Position> position;
  std::vector<std::string> seats = {};  ///< who plays: kHuman or BotSpec::spelled(); empty if the file does not say
  std::optional<Deal> deal = std::nullopt;
  std::optional<Forfeit> forfeit = std::nullopt;
  std::vector<Resignation> resignations = {};  ///< in the order in which they came
  std::vector<Warning> ownWarnings = {};
  /// How many records the file lists, if the first was read because none was chosen.
  std::optional<int> unchosenRecords = std::nullopt;

  bool over() const { return forfeit || position->over(); }
  std::vector<Warning> warnings() const;
  /// Whoever resigned cannot win. After a forfeit the game is over as it stands, and the rest share first place.
  ScoreSheet score() const;
  std::string text() const;
  /// Whether text() has every line of these bytes, in order, so that saving over them loses nothing.
  bool keepsAllOf(std::string_view bytes) const;

  /// One word for each seat, checked as in a file. Throws InputError.
  void setSeats(const std::vector<std::string>& names);

  bool hasResigned(int seat) const;
  /// Ends the game as a forfeit, unless at least two players are left. Throws InputError if the seat has resigned.
  void resign(int seat);
  /// Takes back a forfeit, or else a resignation after the last move, or else that move. False at the start.
  bool undo();
  /// Goes back to just after the first `ply` moves, and so to before any resignation or forfeit that followed them.
  void rewind(int ply);
  /// Goes back to just before the move of that number, counted from 1. Throws InputError if there is none.
  void rewindToBefore(const OptionText& number);
};

/// The lines of a file that a person may have typed, within the limits on a game file. Throws InputError.
text::Document documentOf(std::string_view bytes);

/// The one way from the bytes of a file to a position. `record` counts from 1, and takes the place of the key of that
/// name. Throws InputError.
GameFile readGameFile(std::string_view bytes, Purpose purpose, std::optional<int> record = std::nullopt);

/// How many records a file lists, if it lists several and chooses none. Any of them may be unreadable.
std::optional<int> recordsIn(std::string_view bytes);

/// A game to play on, or else the final boards of one that can only be scored. Throws InputError.
GameFile readGameToReview(std::string_view bytes, std::optional<int> record = std::nullopt);

/// A file to make a move in. Throws InputError if its game is over.
GameFile readUnfinishedGame(std::string_view bytes);
InputError gameIsOver();

/// Keys as in a file, with their values: {"size", "3x3"}.
using Settings = std::vector<std::pair<std::string, std::string>>;

/// As a file's reader would have them. Throws InputError for a key that is given twice.
Settings cleanSettings(const Settings& typed);

std::unique_ptr<Position> startGame(const Game& game, const Settings& settings, const Deal& deal);

}  // namespace kibitzer::service

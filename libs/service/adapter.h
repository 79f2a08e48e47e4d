#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/places.h"
#include "service/handler.h"
#include "service/table_scan.h"

namespace kibitzer::service {

class ExactSolver;

/// A key of a new game.
struct Setting {
  protocol::Setting about;
  // For a setting that has a flag of its own: what the help calls its value, and what it says of it.
  std::string_view flagValue = {};
  std::string_view flagHelp = {};
};

/// The first choice is the default.
inline protocol::Setting choiceSetting(std::string_view key, std::span<const std::string_view> choices) {
  return {std::string(key), std::string(choices.front()), std::vector<std::string>(choices.begin(), choices.end())};
}

struct MatchDefaults {
  /// The bot that plays the first moves of each deal at random, in a game whose deals would otherwise be alike.
  std::string_view openingBot = {};
  /// The settings whose default was another when matches were stored in format 1.
  Settings format1Settings = {};
};

struct ChainReport {
  Places places;                    ///< to tint on the board
  std::vector<std::string> chains;  ///< in sentences
  std::vector<std::string> values;  ///< what theory makes of them, likewise
};

/// A player at a real table, with the board that they have entered, if any.
struct EnteredSeat {
  std::string name;
  std::optional<protocol::Raw> board;
  Settings enteredUnder;  ///< which may have been changed since
};

using Facts = std::vector<std::pair<std::string, int>>;

/// The moves with which a game of a match begins.
using Opening = std::vector<std::string>;

/// Everything that the service knows of one game beyond its rules. A game defines `adapter()` in its own namespace, in
/// its folder `adapter`. This class serves as it is for a game that has only rules, notation and bots.
class Adapter {
 public:
  /// A blank of each struct that the functions below take or return, or nothing where the game has none.
  struct Types {
    protocol::Any info = {};
    protocol::Any view = {};
    protocol::Any givenMove = {};  ///< the parts of a move as a request gives them
    std::vector<protocol::Any> moveParts = {};
  };

  explicit Adapter(const Game& game) : game_(game) {}
  virtual ~Adapter() = default;

  const Game& game() const { return game_; }

  virtual Types types() const { return {}; }
  /// In the order in which to show them. That with the key `players` also gives the range of players.
  virtual std::vector<Setting> settings() const { return {}; }
  /// The keys of the lines that a score sheet may have.
  virtual protocol::Words sheetLines() const { return {}; }
  /// What `about` says of this game alone.
  virtual protocol::Any info() const { return {}; }
  /// What a view has for drawing this game's board.
  virtual protocol::Any view(const Position& /*position*/, Language /*language*/) const { return {}; }

  /// The parts of a legal move.
  virtual protocol::Any moveParts(const Position& /*position*/, std::string_view /*move*/) const { return {}; }
  /// The text of the move with these parts, which need not be legal.
  virtual std::string moveText(const Position& /*position*/, protocol::Value /*parts*/) const { return {}; }

  /// The commands of this game alone.
  virtual std::vector<Handler> handlers() const { return {}; }
  virtual const ExactSolver* solver() const { return nullptr; }
  /// Null in a game whose boards cannot be read from photos.
  virtual std::unique_ptr<TableScan> startScan(const Settings& /*settings*/, size_t /*photos*/) const {
    return nullptr;
  }
  /// The file of a real table. Throws InputError in a game whose players have no boards of their own.
  virtual std::string tableFile(const Settings& /*settings*/, std::span<const EnteredSeat> /*seats*/) const {
    throw InputError(Message("room.no_sheet", {{"game", game_.title()}}));
  }
  /// The file of the built-in puzzles, or nothing.
  virtual std::string_view puzzles() const { return {}; }
  virtual MatchDefaults matchDefaults() const { return {}; }
  /// The openings of a file, each legal from `start` and short of the end. Throws InputError with the line.
  virtual std::vector<Opening> readOpenings(const text::Document& /*file*/, const Position& /*start*/) const {
    throw InputError(Message("match.takes_no_openings", {{"game", game_.title()}}));
  }

  /// What each legal move, in their order, adds to the mover's score at once. Empty if the game does not say.
  virtual std::vector<int> gains(const Position& /*position*/) const { return {}; }
  /// Counts by name that a student may want of a finished game.
  virtual Facts facts(const Position& /*game*/) const { return {}; }

  /// The game as a record for other programs, on one line. Throws InputError if it cannot be one.
  virtual std::string exported(const Position& /*position*/) const {
    throw InputError(Message("game.no_export", {{"game", game_.title()}}));
  }
  /// The chains of the position and what theory makes of them, or nothing in a game that has none.
  virtual std::optional<ChainReport> chains(const Position& /*position*/, Language /*language*/) const {
    return std::nullopt;
  }

 private:
  const Game& game_;
};

}  // namespace kibitzer::service

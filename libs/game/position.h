#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "game/score_sheet.h"
#include "render/style.h"
#include "text/document.h"

namespace kibitzer {

class Game;

/// The hidden half of a game: it fixes every future draw. Whoever runs the game keeps it, and lends it to
/// Position::play alone. No position holds one, so no bot can reach it. One deal gives the same draws after an undo,
/// and as nearly the same as the moves allow in another game.
struct Deal {
  uint64_t seed = 0;
};

struct PlayedMove {
  int player = 0;  ///< from 0
  std::string move;
};

struct MenuOption {
  std::string label;  ///< for people
  std::string move;   ///< the move so far, once this is chosen
  bool complete = false;
};

/// One step of putting a move together by numbers. Options are numbered from 1, and the picture may show the numbers.
struct Menu {
  std::string question;
  std::string picture;
  std::vector<MenuOption> options;  ///< none where moves are simply typed
};

/// A game so far: its start and the moves since, and no draw that is still to come.
/// Moves cross this interface as text, once a move; searches use each game's own small types.
class Position {
 public:
  virtual ~Position() = default;

  virtual const Game& game() const = 0;
  virtual std::unique_ptr<Position> clone() const = 0;

  virtual int players() const = 0;
  /// The seat to move, from 0.
  virtual int turn() const = 0;
  /// False for a file that was read for its score and does not settle who moves. turn() then means nothing.
  virtual bool turnKnown() const { return true; }
  /// Throws the InputError that reading its file for play would have thrown.
  virtual void requirePlayable() const {}
  virtual bool over() const = 0;
  /// The name that the file gave, or else "Player 1".
  virtual std::string playerName(int seat) const = 0;
  /// Has no effect in a game whose files have no names.
  virtual void rename(int /*seat*/, const std::string& /*name*/) {}
  virtual ScoreSheet score() const = 0;
  /// What is suspicious in the file that this was read from.
  virtual std::vector<Warning> warnings() const = 0;

  /// Whether some seat knows what another does not.
  virtual bool hasSecrets() const { return false; }
  /// Forgets, in the whole game, what that seat does not know now. Without a seat, it keeps what all of them know.
  virtual void hideSecretsFrom(std::optional<int> /*seat*/) {}

  virtual std::vector<std::string> legalMoves() const = 0;
  /// Plays a move, as tolerantly spelled as in a file. Throws InputError with the cause, and then changes nothing.
  virtual void play(std::string_view move, const Deal& deal) = 0;
  /// Takes back the last move; false at the start.
  virtual bool undo() = 0;
  virtual std::vector<PlayedMove> history() const = 0;

  /// A file with the start, every move and every draw.
  virtual std::string gameText() const = 0;
  /// A file with the present position alone. A legal move here is spelled the same there.
  virtual std::string positionText() const = 0;

  /// Has everything for people use the notation that the value of this key names. Throws InputError.
  virtual void useNotation(const text::Line& /*key*/) { throw InputError(Message("game.one_notation")); }
  /// A move in the notation that people are shown. Programs and files always get the game's own.
  virtual std::string shown(std::string_view move) const { return std::string(move); }
  /// How to write a move in a notation other than the game's own, if one is in use.
  virtual std::optional<std::string_view> notationHelp() const { return std::nullopt; }

  /// The labelled board for people, with `markedMove`, a legal move or nothing, drawn on it.
  virtual std::string picture(const render::Style& style, std::string_view markedMove) const = 0;
  /// A legal move in words.
  virtual std::string describe(std::string_view move) const = 0;
  /// The next choice towards a move that starts with `moveSoFar`: nothing, or an incomplete option's move.
  virtual Menu menu(const render::Style& style, std::string_view moveSoFar) const = 0;
};

}  // namespace kibitzer

#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/position.h"
#include "terminal/line_editor.h"

namespace kibitzer::cli {

/// Asks a person for moves, typed whole or put together from menus. It knows the words `back`, `board` and `quit`.
class Prompt {
 public:
  enum class Next { AskAgain, ShowMenu, Done, Leave };

  /// Something other than a move that may be typed.
  struct Word {
    std::vector<std::string_view> spellings;
    std::function<Next()> act;
  };

  struct Request {
    const Position& position;
    std::string label;    ///< in front of what is typed
    std::string picture;  ///< shown with the first menu
    std::vector<Word> words;
    std::function<void(const std::string&)> play;  ///< throws InputError to have the person asked again
  };

  Prompt();

  /// Until a move is played or a word says that it is done. False if the person leaves.
  bool askForMove(const Request& request);
  /// One line, trimmed and in lower case. Nothing if the person leaves.
  std::optional<std::string> askForWord(const std::string& label);

 private:
  Next respond(const std::string& typed, const Menu& menu, const Request& request);
  std::optional<std::string> read(const std::string& label);

  LineEditor editor_;
  render::Style style_;
  const std::atomic<bool>& interrupted_;
  std::vector<std::string> chosen_;  ///< the move so far, after each menu
};

}  // namespace kibitzer::cli

#pragma once

#include <string>

#include "game/coach.h"
#include "terminal/prompt.h"

namespace kibitzer::cli {

/// How lessons and puzzles write to the learner and ask for moves.
class Dialogue {
 public:
  explicit Dialogue(Language language);

  Language language() const { return language_; }
  const render::Style& style() const { return style_; }

  void say(const Message& words) const { tell(words.text(language_)); }
  void tell(std::string_view prose) const;
  void heading(std::string_view title, std::string_view aside) const;
  /// The reason for a move, under a word of praise or of correction.
  void judge(bool right, const Message& outcome, std::string_view reason) const;

  /// As Prompt::askForMove, with the places tinted. `help` says what the words do.
  bool askForMove(const Position& position, const Places& places, std::vector<Prompt::Word> words, const Message& help,
                  std::function<void(const std::string&)> play);
  /// Waits for Enter. False if the learner leaves.
  bool pause();

 private:
  Language language_;
  render::Style style_;
  Prompt prompt_;
};

}  // namespace kibitzer::cli

#pragma once

#include <string>

#include "game/coach.h"
#include "terminal/prompt.h"

namespace kibitzer::cli {

/// The voice and the ear that lessons and puzzles share.
class Tutor {
 public:
  explicit Tutor(Language language);

  Language language() const { return language_; }
  const render::Style& style() const { return style_; }

  template <class... Values>
  void say(const text::Phrase& phrase, const Values&... values) const {
    tell(phrase(language_, values...));
  }
  void tell(std::string_view prose) const;
  void heading(std::string_view title, std::string_view aside) const;
  /// The reason for a move, under a word of praise or of correction.
  void judge(bool right, const text::Phrase& verdict, std::string_view reason) const;

  /// As Prompt::askForMove, with the places tinted. `help` says what the words do.
  bool askForMove(const Position& position, const Places& places, std::vector<Prompt::Word> words,
                  const text::Phrase& help, std::function<void(const std::string&)> play);
  /// Waits for Enter. False if the learner leaves.
  bool pause();

 private:
  Language language_;
  render::Style style_;
  Prompt prompt_;
};

}  // namespace kibitzer::cli

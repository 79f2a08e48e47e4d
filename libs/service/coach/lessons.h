#pragma once

#include <string>
#include <string_view>

#include "game/coach.h"
#include "service/game_file.h"

namespace kibitzer::service {

/// By its key, or by its number from 1. Throws InputError.
const Lesson& lessonNamed(const Game& game, std::string_view name);

/// A learner's way through one step of a lesson that has a position.
class Exercise {
 public:
  struct Answer {
    std::string move;  ///< the learner's, as the game spells it
    Feedback feedback;
  };

  /// `step` counts from 0.
  Exercise(const Game& game, const Lesson& lesson, int step);

  /// Goes on from the text of an earlier file(). Throws InputError if that did not come from this step.
  void resume(std::string_view text);
  const GameFile& file() const { return file_; }

  /// Plays the move and the opponent's replies. Throws InputError for an illegal one, and then changes nothing.
  Answer play(std::string_view typed);
  std::string hint() const;

 private:
  const Coach& coach_;
  const Lesson& lesson_;
  int step_;
  GameFile file_;
};

}  // namespace kibitzer::service

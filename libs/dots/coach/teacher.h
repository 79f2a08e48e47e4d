#pragma once

#include "dots/rules/board.h"
#include "game/coach.h"

namespace kibitzer::dots {

/// What a lesson's step asks of the learner.
struct Task {
  /// The order matters: from OneTurn on, the solver judges each line against the target.
  enum Kind {
    Read,
    AnyLine,
    SafeLine,
    TakeABox,
    PlayGreedily,  ///< to the end, taking every box
    OneTurn,       ///< until the turn passes, keeping the target in reach
    PlayOut,       ///< the same to the end
    Mirror,        ///< the same, and hints copy the opponent from left to right where they can
  };

  Kind kind = Read;
  int target = 0;  ///< the least final margin that passes
};

/// Judges a line by the solver, and replies with best play. The position must be small.
Feedback answerLearner(const Task& task, const Board& board, Line line);

/// Throws InputError if the game is over.
Line hintFor(const Task& task, const Board& board);

}  // namespace kibitzer::dots

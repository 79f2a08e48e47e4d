#pragma once

#include "cascadia/notation/scene.h"
#include "game/coach.h"

namespace kibitzer::cascadia {

/// The scene as a puzzle, if a few moves are as good as the best and every other is clearly worse.
/// Given the move that was played, every move that is not clearly worse than the best is an answer.
std::optional<Puzzle> puzzleOf(const Scene& scene, const Effort& effort, const std::optional<Move>& played);

}  // namespace kibitzer::cascadia

#pragma once

#include "service/coach/puzzles.h"
#include "service/coach/review.h"
#include "service/handler.h"

namespace kibitzer::service {

/// The requests for reviews, lessons, puzzles and levels.
std::vector<Handler> coachHandlers();

protocol::PuzzleList puzzlesAnswer(std::span<const CheckedPuzzle> set);

}  // namespace kibitzer::service

#pragma once

#include "service/coach/puzzles.h"
#include "service/coach/review.h"
#include "service/handler.h"

namespace kibitzer::service {

/// The requests for reviews, lessons, puzzles and levels.
std::vector<Handler> coachHandlers();

protocol::Review reviewAnswer(const GameFile& file, const ReviewedGame& reviewed, Language language);
protocol::PuzzleList puzzlesAnswer(std::span<const CheckedPuzzle> set);

}  // namespace kibitzer::service

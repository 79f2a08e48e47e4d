#pragma once

#include <span>

#include "cascadia/engine/search.h"
#include "game/coach.h"

namespace kibitzer::cascadia {

std::span<const Theme> puzzleThemes();

/// The key of the theme in which the best move gains most on the one played. The evaluator must be set to the turn.
std::string_view themeOfMistake(const State& state, Goal goal, const Move& best, const Move& played,
                                Evaluator& evaluator);

}  // namespace kibitzer::cascadia

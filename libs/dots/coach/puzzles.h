#pragma once

#include "dots/rules/board.h"
#include "game/coach.h"

namespace kibitzer::dots {

std::span<const Theme> puzzleThemes();
/// The key of the theme that a position has, whatever its best line is.
std::string_view themeOf(const Board& board);

/// None unless the solver proves, of every line, whether it is as good as the best, and at most half of them are.
std::optional<Puzzle> findPuzzle(const Board& board, const Effort& effort, bool ofAMistake);

}  // namespace kibitzer::dots

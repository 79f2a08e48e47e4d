#pragma once

#include <string>
#include <string_view>

#include "service/coach/puzzles.h"

// Sets of puzzles as files: `key: value` lines below `format: puzzles 1`. The readers throw InputError, with the line.
namespace kibitzer::service {

bool looksLikePuzzles(std::string_view bytes);
PuzzleSet readPuzzles(std::string_view bytes);
std::string puzzlesText(std::span<const CheckedPuzzle> set);
/// How many from the front of the set make a file that is within the limit for reading.
size_t puzzlesThatFit(std::span<const CheckedPuzzle> set);

/// The set that is built in, easiest first.
PuzzleSet shippedPuzzles(const Game& game);

}  // namespace kibitzer::service

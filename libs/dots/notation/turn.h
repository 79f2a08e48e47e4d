#pragma once

#include <optional>

#include "dots/rules/board.h"

namespace kibitzer::dots {

/// Who is to move on a board whose history is not known. Nothing, unless the lines and boxes settle it.
std::optional<int> turnFromPicture(const Board& board);

/// The same for a game that the first player is known to have begun on the empty board.
std::optional<int> turnIfFirstPlayerBegan(const Board& board);

}  // namespace kibitzer::dots

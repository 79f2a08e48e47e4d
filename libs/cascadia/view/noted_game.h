#pragma once

#include <span>

#include "cascadia/notation/record.h"

namespace kibitzer::cascadia {

struct NotedTurn {
  Scene scene;  ///< as the mover saw it
  Move move;
};

/// One seat's game, from its moves as they were entered at a real table and from that table as it is `now`. The rivals
/// are left out but for their corridors. A move that was corrected on the board afterwards is taken from the board, and
/// the game starts after any correction that no move explains. There must be a turn.
Record notedGame(std::span<const NotedTurn> turns, const Scene& now);

}  // namespace kibitzer::cascadia

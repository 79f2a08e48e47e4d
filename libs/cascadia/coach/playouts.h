#pragma once

#include <span>
#include <vector>

#include "cascadia/engine/search.h"

namespace kibitzer::cascadia {

/// How the mover's seat ends the game after one move, in each of some sampled futures.
struct Playouts {
  Move move;
  std::vector<Seat> ends;
};

/// Plays the moves to the end without search, all in the same futures. There are none if the work pays for too few to
/// tell anything. With a work alone, they are the same on any number of threads.
std::vector<Playouts> playOut(const State& given, std::span<const Move> moves, uint64_t work, const Effort& effort);

}  // namespace kibitzer::cascadia

#pragma once

#include "core/random.h"
#include "dots/engine/estimates.h"

// Two players on a board that is too large to search: control, and what it is worth.
namespace kibitzer::dots {

/// The lines that are worth playouts, best first. `nimstring` is null unless control is known.
Estimates estimateByChains(const Board& board, Nimstring* nimstring, Random& random, double part, Budget& budget);

}  // namespace kibitzer::dots

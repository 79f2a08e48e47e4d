#pragma once

#include "core/random.h"
#include "dots/engine/estimates.h"

namespace kibitzer::dots {

/// The lines that a tree search with `part` of the budget looks at, best first. With `allLines` it gives each a look.
Estimates estimateByNetwork(const Board& board, const Effort& effort, const SearchTools& tools, Random& random,
                            double part, Budget& budget);

}  // namespace kibitzer::dots

#pragma once

#include <vector>

#include "dots/engine/budget.h"
#include "dots/engine/move_search.h"
#include "dots/solver/analysis.h"

namespace kibitzer::dots {

/// Estimates the final margin of each option by a Monte Carlo tree search (PUCT), which takes the model's odds in place
/// of playouts and has the solver prove small graphs. It uses `part` of the budget.
std::vector<float> estimateByTreeSearch(const Analysis& analysis, const SearchTools& tools, double part,
                                        Budget& budget);

}  // namespace kibitzer::dots

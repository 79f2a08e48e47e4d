#pragma once

#include <vector>

#include "dots/engine/budget.h"
#include "dots/solver/analysis.h"

namespace kibitzer::dots {

/// Estimates the final margin of each option, by a tree search over the model's odds that ends in small proofs.
std::vector<float> estimateByTreeSearch(const Analysis& analysis, Solver& solver, const Limit& limit, size_t bytes,
                                        Budget& budget);

}  // namespace kibitzer::dots

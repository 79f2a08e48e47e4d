#pragma once

#include "dots/solver/solver.h"

namespace kibitzer::dots {

/// Alpha-beta with a null window, on threads that share one transposition table of `bytes`.
std::unique_ptr<Solver> makeAlphaBetaSolver(size_t bytes, std::shared_ptr<const Model> model);

}  // namespace kibitzer::dots

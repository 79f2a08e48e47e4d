#pragma once

#include <memory>

#include "dots/solver/solver.h"
#include "game/bot.h"

namespace kibitzer::dots {

/// The most that it takes, unless the effort says otherwise.
constexpr size_t kEngineMemoryMiB = 448;

/// The strongest player: the book, the solver, a search guided by the model, and chain theory, as far as each reaches.
std::unique_ptr<Bot> makeBestBot(std::shared_ptr<const Model> model, SolverFactory solverFactory = makeSolver);

}  // namespace kibitzer::dots

#pragma once

#include <memory>

#include "dots/solver/solver.h"
#include "game/bot.h"

namespace kibitzer::dots {

/// The most that it takes, unless the effort says otherwise.
size_t usualEngineMemoryMiB();

/// The strongest player: the book, the solver, a search guided by the network, and chain theory, as far as each
/// reaches.
std::unique_ptr<Bot> makeBestBot(Models models = {}, SolverFactory solverFactory = makeSolver);

}  // namespace kibitzer::dots

#pragma once

#include <memory>

#include "dots/network/network.h"
#include "dots/solver/solver.h"
#include "game/bot.h"

namespace kibitzer::dots {

/// What the solver and the engine have learned.
struct Models {
  std::shared_ptr<const Model> ordering = builtInModel();
  std::shared_ptr<const Network> network = builtInNetwork();
};

/// The most that it takes, unless the effort says otherwise.
size_t usualEngineMemoryMiB();

/// The strongest player: the book, the solver, a search guided by the network, and chain theory, as far as each
/// reaches.
std::unique_ptr<Bot> makeBestBot(Models models = {}, SolverFactory solverFactory = makeSolver);

}  // namespace kibitzer::dots

#pragma once

#include "dots/engine/nimstring.h"
#include "dots/rules/board.h"
#include "dots/solver/solver.h"
#include "game/bot.h"

namespace kibitzer::dots {

/// What the engine keeps from one move to the next.
struct SearchTools {
  const Model& model;
  Solver& solver;
  Nimstring& nimstring;
  size_t treeBytes;  ///< the most that the tree search may take
};

/// Advice for a two-player position that fits the solver: proofs as far as the effort reaches, and estimates beyond.
Advice searchMove(const Board& board, const Effort& effort, const SearchTools& tools);

}  // namespace kibitzer::dots

#pragma once

#include <vector>

#include "dots/engine/budget.h"
#include "dots/eval/nimstring.h"
#include "dots/network/network.h"
#include "dots/solver/analysis.h"

namespace kibitzer::dots {

/// What the engine keeps from one move to the next.
struct SearchTools {
  const Network& network;
  Solver& solver;
  Nimstring& nimstring;
  size_t treeBytes;  ///< the most that the tree search may take
};

struct LineEstimate {
  Line line;
  float margin = 0;  ///< final, for the mover
  float chance = 0;  ///< that the mover wins, with a tie as half
};

/// Whether lines that cannot be best need a value too.
inline bool wantsAllLines(const Effort& effort) { return effort.moves > 1 || !effort.asked.empty(); }

/// The chance of winning, where nothing is known but the expected margin.
float roughChance(float margin, const Board& board);

struct Estimates {
  /// Every open line, best first. No margin or chance is higher than the one before it.
  std::vector<LineEstimate> lines;
  /// False where it cannot tell the safe lines apart, nor who is ahead.
  bool opinion = true;

  /// Adds the lines that are missing, at the worst of the others less what they give away, and makes the order hold.
  void complete(const Board& board);
};

/// Estimates the lines of a two-player position with `part` of the budget: by the network where it knows boards of this
/// size, and else by the theory of chains.
Estimates estimateLines(const Board& board, const Effort& effort, const SearchTools& tools, double part,
                        Budget& budget);

/// Has the proofs try the lines in the order of the estimates.
void preferEstimates(const Estimates& estimates, Analysis& analysis);

}  // namespace kibitzer::dots

#pragma once

#include "dots/engine/budget.h"
#include "dots/engine/nimstring.h"
#include "dots/engine/traps.h"

namespace kibitzer::dots {

/// One move's thinking in a two-player position that fits the solver.
class MoveSearch {
 public:
  MoveSearch(const Board& board, const Effort& effort, Solver& solver, Nimstring& nimstring, size_t treeBytes);

  Advice run();

 private:
  /// Runs `work(limit)` on the solver, charges the budget for it, and returns whether it finished.
  template <class Work>
  bool prove(double part, Work work);
  bool settleResult(const Limit& limit);
  void estimate(double part);
  void steerTowardsProof();
  void solveRunnersUp(const Limit& limit);
  float guessOf(size_t option) const;
  Advice advice() const;

  const Effort& effort_;
  Budget budget_;
  Solver& solver_;
  Nimstring& nimstring_;
  size_t treeBytes_;
  Analysis analysis_;
  std::optional<int> due_;        ///< what perfect play from the empty board gives the mover's seat, if the book knows
  std::vector<float> estimates_;  ///< one for each option, or none
  std::optional<Trap> trap_;
};

}  // namespace kibitzer::dots

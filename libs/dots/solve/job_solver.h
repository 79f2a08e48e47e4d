#pragma once

#include "dots/engine/estimates.h"
#include "dots/solve/solve.h"
#include "dots/solver/analysis.h"

namespace kibitzer::dots {

/// A solver that is set up as a job says, and reports and saves on the way.
class JobSolver {
 public:
  explicit JobSolver(const SolveJob& job);

  Solver& solver() { return *solver_; }
  const Limit& limit() const { return limit_; }
  const Book* book() const { return job_.useBook ? &Book::builtIn() : nullptr; }
  Analysis::Scope scope() const { return job_.allLines ? Analysis::Scope::AllLines : Analysis::Scope::SensibleLines; }

  /// Has a costly proof start with the value and the lines that the engine thinks best.
  void guide(Analysis& analysis);
  void reportWith(std::function<SolveProgress()> progress);
  void checkpoint();

 private:
  const SolveJob& job_;
  Limit limit_;
  std::unique_ptr<Solver> solver_;
  Stopwatch sinceCheckpoint_;
  double secondsToSave_ = 0;
};

/// Tells the solver what shards have found. Throws InputError for a part that cannot be true.
void rememberParts(std::span<const Subproblem> parts, Solver& solver);

/// Throws InputError unless there are two players.
void requireTwoPlayers(const Board& board);
InputError pastTheSolversReach();

}  // namespace kibitzer::dots

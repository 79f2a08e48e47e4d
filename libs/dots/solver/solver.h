#pragma once

#include <limits>

#include "dots/solver/alpha_beta/search.h"

namespace kibitzer::dots {

/// When to give up: at the deadline, or once a searcher's count of positions has come to `examined`.
struct Limit {
  Deadline deadline{std::nullopt, nullptr};
  uint64_t examined = std::numeric_limits<uint64_t>::max();

  bool reached(uint64_t count) const { return count >= examined || deadline.passed(); }
};

/// Exact values of graphs, on any number of threads. What it proves stays in its table for later questions.
class Solver {
 public:
  Solver(size_t tableBytes, std::shared_ptr<const Model> model);

  /// Makes the solver as it was at first, but for its count of positions.
  void clear();
  /// Keeps the proofs, and drops the habits of move order, which suit the last position.
  void resetMoveOrder();
  void setThreads(int threads);
  /// `pulse` is called about once a second during a long proof, while no thread is searching.
  void setProgressCallback(std::function<void()> pulse) { pulse_ = std::move(pulse); }

  /// Bounds on the mover's margin that tell whether it is at least `target`; none if the limit came first.
  std::optional<Bounds> test(const Graph& graph, int target, const Limit& limit);
  /// Narrows the graph's bounds until they meet or the limit comes.
  Bounds value(const Graph& graph, const Limit& limit);
  /// What is known of a graph's value without a search.
  Bounds known(const Graph& graph) const;
  /// Takes a value that was proved elsewhere.
  void remember(const Graph& graph, int value);
  /// The model's guess, or the exact value where no search is needed.
  float estimate(const Graph& graph) const;

  /// Whether making room in the table, which cannot be interrupted, might take longer than this.
  bool tooSlowToGrow(double seconds) const;
  uint64_t examined() const;
  TranspositionTable& table() { return table_; }
  const Model& model() const { return *model_; }

 private:
  std::optional<Bounds> testInParallel(const Graph& graph, int target, const Deadline& deadline, uint64_t work);

  std::shared_ptr<const Model> model_;
  TranspositionTable table_;
  SharedState shared_;
  std::vector<std::unique_ptr<Search>> searches_;
  int threads_ = 1;
  std::function<void()> pulse_;
  uint64_t nextPulse_;
};

/// Throws for bounds that cross or differ in parity, which only a false value from a file can bring about.
Bounds consistent(Bounds bounds);
/// The next target to test for a value that is thought to be near `guess`, within bounds that have not met.
int nextTarget(Bounds bounds, float guess);

}  // namespace kibitzer::dots

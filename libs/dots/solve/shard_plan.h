#pragma once

#include <vector>

#include "dots/network/tree.h"

namespace kibitzer::dots {

/// A question for the solver, with the answer that the plan counts on.
struct Claim {
  Graph graph;
  int target;
  bool reached;
};

/// How a proof is shared out.
struct ShardPlan {
  /// Those that have been replaced by others. A claim that no move reaches a target is replaced by one claim for each
  /// move. A claim that one does is replaced by one about the move that looks best, which may turn out to be wrong.
  std::vector<Claim> split;
  /// For each shard. Neighbours stay together, since their proofs have most in common.
  std::vector<std::vector<Claim>> shares;
};

inline bool isWorthSplitting(const Graph& graph) {
  constexpr int kLeastLinks = 14;
  return graph.links() >= kLeastLinks && networkKnows(graph);
}

/// Guesses by tree searches of a fixed size, so that every shard comes to the same plan.
class ShardPlanner {
 public:
  /// For a plan, the solver must know what earlier shards have found, and nothing else.
  /// Once the deadline has passed, its answers come quickly and are of no use.
  ShardPlanner(Solver& solver, const Deadline& deadline) : solver_(solver), deadline_(deadline) {}

  int likelyValue(const Graph& graph);
  /// Those one move on, from which the claim would follow.
  /// Once more than `mostRefuted` of the likeliest moves are known to fail, they are that every other fails too.
  std::vector<Claim> claimsBehind(const Claim& claim, int mostRefuted = kMaxLines);
  ShardPlan plan(std::vector<Claim> claims, int shards);

 private:
  Tree::NodeId search(Tree& tree, const Graph& graph, int target);
  std::vector<Claim> claimsAgainstEachMove(const Claim& claim);
  std::vector<Claim> claimsForTheBestMove(const Claim& claim, int mostRefuted);
  Tree treeFor(const Graph& graph);

  Solver& solver_;
  const Deadline& deadline_;
  Nimstring nimstring_{size_t{1} << 20};
  std::unique_ptr<Solver> leafSolver_ = makeSolver(size_t{4} << 20);
};

}  // namespace kibitzer::dots

#include "dots/solve/shard_plan.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "dots/graph/key.h"

namespace kibitzer::dots {
namespace {

constexpr int kLeastVisits = 100;
constexpr int kMostVisits = 5000;
constexpr size_t kTreeBytes = size_t{16} << 20;

/// To refute every move takes more than to find one.
double workOf(const Claim& claim) { return likelyWork(claim.graph) * (claim.reached ? 1 : 3); }
double workOf(std::span<const Claim> claims) {
  return std::transform_reduce(claims.begin(), claims.end(), 0.0, std::plus(),
                               [](const Claim& claim) { return workOf(claim); });
}

}  // namespace

Tree ShardPlanner::treeFor(const Graph& graph) {
  return {*builtInNetwork(), nimstring_, *leafSolver_, kTreeBytes, graph.boxes()};
}

Tree::NodeId ShardPlanner::search(Tree& tree, const Graph& graph, int target) {
  const Tree::NodeId root = tree.add({graph, {}, 1 - target});
  const double visits = std::clamp<double>(likelyWork(graph) / 1500, kLeastVisits, kMostVisits);
  for (int visit = 0; visit <= visits && !deadline_.passed() && tree.visit(root);) ++visit;
  return root;
}

int ShardPlanner::likelyValue(const Graph& graph) {
  const Bounds known = solver_.known(graph);
  const int guess = known.exact() ? known.low : nextTarget(known, solver_.estimate(graph));
  if (known.exact() || !networkKnows(graph)) return guess;
  Tree tree = treeFor(graph);
  const auto reached = [&](int target) { return tree.outlook(search(tree, graph, target)).chance > 0.4F; };
  int value = guess;
  while (value > known.low && !reached(value)) value -= 2;
  while (value < known.high && reached(value + 2)) value += 2;
  return value;
}

std::vector<Claim> ShardPlanner::claimsAgainstEachMove(const Claim& claim) {
  std::vector<Claim> claims;
  claim.graph.forEachChild([&](const Graph& child, Capturable given) {
    const Bounds wanted = given.restValuesAtMost(-claim.target, child.boxes());
    if (wanted.empty() || disjoint(solver_.known(child), wanted)) return;
    const bool tooLow =
        wanted.low > solver_.known(child).low && solver_.estimate(child) < static_cast<float>(-given.declinable);
    claims.push_back({child, tooLow ? wanted.low : wanted.high + 2, !tooLow});
  });
  return claims;
}

std::vector<Claim> ShardPlanner::claimsForTheBestMove(const Claim& claim, int mostRefuted) {
  Tree tree = treeFor(claim.graph);
  const auto searched = tree.edgesOf(search(tree, claim.graph, claim.target));
  std::vector<Tree::Edge> edges(searched.begin(), searched.end());
  std::ranges::stable_sort(edges, std::greater(),
                           [](const Tree::Edge& edge) { return std::pair(edge.visits, edge.prior); });
  for (const Tree::Edge& edge : edges) {
    Graph child = claim.graph;
    const Capturable given = child.play(edge.cut);
    const Bounds wanted = given.restValuesAtMost(-claim.target, child.boxes());
    if (wanted.empty()) continue;
    if (disjoint(solver_.known(child), wanted)) {
      if (--mostRefuted < 0) return claimsAgainstEachMove(claim);
      continue;
    }
    return {{child, wanted.high + 2, false}, {child, wanted.low, true}};
  }
  return {};
}

std::vector<Claim> ShardPlanner::claimsBehind(const Claim& claim, int mostRefuted) {
  return claim.reached ? claimsForTheBestMove(claim, mostRefuted) : claimsAgainstEachMove(claim);
}

ShardPlan ShardPlanner::plan(std::vector<Claim> claims, int shards) {
  ShardPlan plan;
  std::set<std::pair<Key, int>> seen;
  const auto isSettled = [&](const Claim& claim) {
    return solver_.known(claim.graph).decide(claim.target) || !seen.emplace(keyOf(claim.graph), claim.target).second;
  };
  std::erase_if(claims, isSettled);
  // Every split costs work that a shared table would have saved, so it splits no more than it takes to fill the shards.
  while (!claims.empty() && shards > 1 && !deadline_.passed()) {
    const auto largest = std::ranges::max_element(claims, {}, [](const Claim& claim) { return workOf(claim); });
    const bool tooLarge = workOf(*largest) * shards > 1.6 * workOf(claims);
    if (!tooLarge || !isWorthSplitting(largest->graph)) break;
    // A claim that was guessed wrong would otherwise take a round for each of its moves.
    std::vector<Claim> behind = claimsBehind(*largest, 1);
    std::erase_if(behind, isSettled);
    plan.split.push_back(*largest);
    claims.insert(claims.erase(largest), behind.begin(), behind.end());
  }
  plan.shares.resize(shards);
  const double total = workOf(claims);
  for (double before = 0; const Claim& claim : claims) {
    plan.shares[static_cast<size_t>((before + workOf(claim) / 2) / total * shards) % shards].push_back(claim);
    before += workOf(claim);
  }
  return plan;
}

}  // namespace kibitzer::dots

#include <map>
#include <set>

#include "dots/graph/from_board.h"
#include "dots/graph/key.h"
#include "dots/solve/job_solver.h"
#include "dots/solve/shard_plan.h"

namespace kibitzer::dots {
namespace {

constexpr size_t kPlanningBytes = size_t{32} << 20;

/// Whether the value of a graph is wanted, and not only on which side of some targets it lies.
bool needsValue(const SolveJob& job, const Board& board) {
  return !job.resultOnly || job.allLines || board.lineKinds().closing.size() > 0;
}

std::vector<Claim> firstClaims(const SolveJob& job, const Analysis& analysis, ShardPlanner& planner) {
  std::vector<Claim> claims;
  const auto addValue = [&](const Graph& graph) {
    const int value = planner.likelyValue(graph);
    claims.push_back({graph, value + 2, false});
    claims.push_back({graph, value, true});
  };
  if (job.allLines) {
    for (std::set<int> seen; const Analysis::Option& option : analysis.options()) {
      if (!analysis.restOf(option).value.exact() && seen.insert(option.rest).second)
        addValue(analysis.restOf(option).graph);
    }
  } else if (needsValue(job, analysis.board())) {
    if (!analysis.value().exact()) addValue(analysis.graph());
  } else {
    const Graph& graph = analysis.graph();
    const int value = planner.likelyValue(graph);
    for (const int margin : {1, 0}) {
      const int target = roundUpToParity(margin - analysis.board().margin(analysis.board().turn()), graph.boxes());
      if (!analysis.value().decide(margin)) claims.push_back({graph, target, value >= target});
    }
  }
  return claims;
}

/// Tries the moves that the planner thinks best, until one reaches the target or none is left. False at the limit.
bool tryLikelyMoves(const Claim& claim, JobSolver& run) {
  if (!isWorthSplitting(claim.graph)) return true;
  ShardPlanner planner(run.solver(), run.limit().deadline);
  for (bool reached = false; !reached;) {
    reached = true;
    for (const Claim& next : planner.claimsBehind(claim)) {
      const auto bounds = run.solver().test(next.graph, next.target, run.limit());
      if (!bounds) return false;
      reached = (bounds->low >= next.target) == next.reached;
      if (reached) continue;
      run.solver().remember(next.graph, *bounds);  // so that it is not tried again, whatever the table drops
      break;
    }
  }
  return true;
}

/// Returns whether it finished. Where a value was guessed wrong, the shard that finds that out goes on in the same
/// direction until it has the value.
bool settle(const Claim& claim, bool toTheValue, JobSolver& run) {
  if (claim.reached && !tryLikelyMoves(claim, run)) return false;
  for (int target = claim.target;; target += claim.reached ? -2 : 2) {
    const auto bounds = run.solver().test(claim.graph, target, run.limit());
    if (!bounds) return false;
    if (!toTheValue || (bounds->low >= target) == claim.reached) return true;
  }
}

void addPart(const Graph& graph, Bounds value, std::map<Key, Bounds>& parts) {
  Bounds& part = parts.try_emplace(keyOf(graph), value).first->second;
  part = part & value;
}

/// What is known of a graph, and of those after it, by which a move that reaches its value can be named.
void addParts(const Graph& graph, const Solver& solver, std::map<Key, Bounds>& parts) {
  const auto add = [&](const Graph& known) {
    const Bounds value = solver.known(known);
    if (known.junctions() == 0 || value == known.boundsByCounting()) return;
    addPart(known, value, parts);
  };
  add(graph);
  graph.forEachChild([&](const Graph& child, Capturable /*given*/) { add(child); });
}

}  // namespace

ShardSolution solveShard(const Board& board, const SolveJob& job, int index, int count) {
  requireTwoPlayers(board);
  if (!isWithinReach(graphAfterCaptures(board))) throw pastTheSolversReach();
  JobSolver run(job);
  // Every shard must split the job alike, whatever its checkpoint knows.
  const std::unique_ptr<Solver> common = makeSolver(kPlanningBytes);
  rememberParts(job.solvedParts, *common);
  const Analysis analysis(board, run.scope(), *common, run.book());
  ShardPlanner planner(*common, run.limit().deadline);
  const std::vector<Claim> first = firstClaims(job, analysis, planner);
  const ShardPlan plan = planner.plan(first, count);

  int settled = 0;
  run.reportWith([&] { return SolveProgress{analysis.value(), settled, run.solver().examined()}; });
  ShardSolution solution{.finished = !run.limit().deadline.passed(), .parts = {}};
  std::map<Key, Bounds> parts;
  for (const Claim& claim : plan.shares[index]) {
    const auto isFirst = [&](const Claim& other) { return keyOf(other.graph) == keyOf(claim.graph); };
    solution.finished =
        solution.finished && settle(claim, needsValue(job, board) && std::ranges::any_of(first, isFirst), run);
    if (!solution.finished) break;
    addParts(claim.graph, run.solver(), parts);
    ++settled;
  }
  // The first shard passes on what earlier rounds have found, and the graphs through which the claims lead back up.
  if (index == 0) {
    const auto pass = [&](const Graph& graph) { addPart(graph, common->known(graph), parts); };
    for (const auto& [key, value] : job.solvedParts) pass(graphOf(key));
    for (const Claim& claim : plan.split) pass(claim.graph);
  }
  for (const auto& [key, value] : parts) solution.parts.push_back({key, value});
  solution.examined = run.solver().examined();
  if (!solution.finished || !job.checkpointIsDue) run.checkpoint();
  return solution;
}

}  // namespace kibitzer::dots

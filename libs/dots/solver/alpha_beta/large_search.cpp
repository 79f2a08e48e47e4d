#include "core/cpu.h"
#include "dots/solver/alpha_beta/move_order.h"
#include "dots/solver/alpha_beta/search_steps.h"
#include "dots/solver/alpha_beta/useful_links.h"

namespace kibitzer::dots {
namespace {

int inModelUnits(float odds) { return static_cast<int>(Model::kOne * odds); }

}  // namespace

Bounds Search::proveLarge(const Graph& graph, Question question) {
  assert(graph.isValid());
  const TableKey key(graph);
  const Bounds known = shared_.table.narrowed(graph.boundsByCounting(), key.lookup());
  question.links = graph.links();
  return proveUnlessKnown(key.lookup(), known, graph.boxes(), question, [&] {
    std::vector<LargeMove> moves;
    if (prepareMoves(graph, question, moves)) return true;
    rateMoves(graph, question, moves);
    return searchMoves(std::span(moves), question, [&](const LargeMove& move, bool expectSuccess) {
      Graph child = graph;
      child.play(move.cut);
      return searchMove(move, child, question.depth, expectSuccess);
    });
  });
}

/// Lists the moves that neither counting nor the table decides, and each child once.
bool Search::prepareMoves(const Graph& graph, Question& question, std::vector<LargeMove>& moves) {
  std::vector<std::pair<Cut, int>> cuts;
  int listed = 0;
  graph.forEachCut([&](Cut cut) {
    if (cut.kind == Cut::Link && graph.linkOf(cut).length >= leastLengthToMiss(question.target)) {
      question.best.high = std::max(question.best.high, mostForOpening(graph.linkOf(cut).length, question.target));
    } else if (cut.kind != Cut::Link || !isOutdone(graph, cut)) {
      cuts.emplace_back(cut, listed);
    }
    ++listed;
  });
  const int counterMove = counterMoves_.latest(question.lastMove);
  std::ranges::stable_partition(cuts,
                                [&](const auto& cut) { return CounterMoves::nameOf(graph, cut.first) == counterMove; });
  Graph child;
  for (const auto& [cut, index] : cuts) {
    if (mustStop()) return false;
    ++examined_;
    child = graph;
    const Capturable given = child.play(cut);
    const Bounds wanted = given.restValuesAtMost(-question.target, child.boxes());
    LargeMove move{
        {given, wanted, child.boxes(), CounterMoves::nameOf(graph, cut), 0, -costOfProof(Shape(child), wanted), 0},
        cut,
        index};
    Bounds known = child.boundsWithoutSearch();
    if (child.junctions() > 0 && !wanted.empty()) {
      const TableKey key(child);
      move.hash = key.lookup().hash;
      known = shared_.table.narrowed(known, key.lookup());
    }
    if (!wanted.empty() && !within(known, wanted) && !disjoint(known, wanted)) {
      moves.push_back(move);
    } else if (recordMove(move, move.valueFor(known), question)) {
      return true;
    }
  }
  return false;
}

/// The network takes as long as making all children does, so it sees only the graph itself. The move that it likes best
/// gets the graph's odds.
void Search::rateMoves(const Graph& graph, Question& question, std::vector<LargeMove>& moves) {
  question.rated = moves.size() > 1 && networkKnows(graph);
  if (question.rated) evaluator_.evaluate(graph);
  const auto logitOf = [&](const LargeMove& move) { return evaluator_.moveLogits()[move.index]; };
  const float best = question.rated ? logitOf(std::ranges::max(moves, {}, logitOf)) : 0;
  for (LargeMove& move : moves) {
    move.odds = inModelUnits(question.rated ? evaluator_.oddsOfAtLeast(question.target) + 2 * (logitOf(move) - best)
                                            : -4 * static_cast<float>(move.given.boxes));
    move.priority += move.odds + counterMoves_.bonus(question.lastMove, move.name);
  }
}

int Search::oddsOfValueWithin(const Graph& graph, Bounds wanted) {
  const auto [highEnough, tooHigh] = oddsOfAtLeast(graph, {wanted.low, wanted.high + 2});
  return oddsOfSuccess(highEnough, tooHigh, graph.boxes(), wanted);
}

std::array<int, 2> Search::oddsOfAtLeast(const Graph& graph, std::array<int, 2> targets) {
  if (SmallGraph::fits(graph)) return oddsOfAtLeast(SmallGraph::of(graph), targets);
  if (!networkKnows(graph)) return {-targets[0] * Model::kOne, -targets[1] * Model::kOne};
  evaluator_.evaluate(graph);
  return {inModelUnits(evaluator_.oddsOfAtLeast(targets[0])), inModelUnits(evaluator_.oddsOfAtLeast(targets[1]))};
}

float Search::estimate(const Graph& graph) {
  constexpr int kMostLinksForTheModel = 20;  // it has learned values from no larger graphs
  if (graph.junctions() == 0) return static_cast<float>(graph.independent.value());
  if (SmallGraph::fits(graph) && graph.links() <= kMostLinksForTheModel) {
    const SmallGraph small = SmallGraph::of(graph);
    return withBestCpu([&] { return Model::Opinion(shared_.model, small).value(); });
  }
  if (!networkKnows(graph)) return 0;
  evaluator_.evaluate(graph);
  return evaluator_.value();
}

}  // namespace kibitzer::dots

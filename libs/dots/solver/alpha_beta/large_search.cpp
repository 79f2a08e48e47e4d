#include "dots/solver/alpha_beta/move_order.h"
#include "dots/solver/alpha_beta/search_steps.h"
#include "dots/solver/alpha_beta/useful_links.h"

namespace kibitzer::dots {

Bounds Search::proveLarge(const Graph& graph, Question question) {
  assert(graph.isValid());
  const TableKey key(graph);
  const Bounds known = shared_.table.narrowed(graph.boundsByCounting(), key.lookup());
  question.links = graph.links();
  return proveUnlessKnown(key.lookup(), known, graph.boxes(), question, [&] {
    std::vector<LargeMove> moves;
    if (prepareMoves(graph, question, moves)) return true;
    question.rated = true;
    return searchMoves(std::span(moves), question, [&](const LargeMove& move, bool expectSuccess) {
      Graph child = graph;
      child.play(move.cut);
      return searchMove(move, child, question.depth, expectSuccess);
    });
  });
}

/// Lists and rates the moves that neither counting nor the table decides.
bool Search::prepareMoves(const Graph& graph, Question& question, std::vector<LargeMove>& moves) {
  std::vector<Cut> cuts;
  graph.forEachCut([&](Cut cut) {
    if (cut.kind == Cut::Link && graph.linkOf(cut).length >= leastLengthToMiss(question.target)) {
      question.best.high = std::max(question.best.high, mostForOpening(graph.linkOf(cut).length, question.target));
    } else if (cut.kind != Cut::Link || !isOutdone(graph, cut)) {
      cuts.push_back(cut);
    }
  });
  const int counterMove = counterMoves_.latest(question.lastMove);
  std::ranges::stable_partition(cuts, [&](Cut cut) { return CounterMoves::nameOf(graph, cut) == counterMove; });
  Graph child;
  for (const Cut cut : cuts) {
    if (mustStop()) return false;
    ++examined_;
    child = graph;
    const Capturable given = child.play(cut);
    const Bounds wanted = given.restValuesAtMost(-question.target, child.boxes());
    LargeMove move{{given, wanted, child.boxes(), CounterMoves::nameOf(graph, cut), 0, 0, 0}, cut};
    Bounds known = child.boundsWithoutSearch();
    if (child.junctions() > 0 && !wanted.empty()) {
      const TableKey key(child);
      move.hash = key.lookup().hash;
      known = shared_.table.narrowed(known, key.lookup());
    }
    if (!wanted.empty() && !within(known, wanted) && !disjoint(known, wanted)) {
      move.odds = oddsOfValueWithin(child, wanted);
      move.priority = move.odds - costOfProof(Shape(child), wanted) + counterMoves_.bonus(question.lastMove, move.name);
      moves.push_back(move);
    } else if (recordMove(move, move.valueFor(known), question)) {
      return true;
    }
  }
  return false;
}

int Search::oddsOfValueWithin(const Graph& graph, Bounds wanted) const {
  const auto [highEnough, tooHigh] = oddsOfAtLeast(graph, {wanted.low, wanted.high + 2});
  return oddsOfSuccess(highEnough, tooHigh, graph.boxes(), wanted);
}

std::array<int, 2> Search::oddsOfAtLeast(const Graph& graph, std::array<int, 2> targets) const {
  return oddsFromModel(shared_.model, graph, targets);
}

}  // namespace kibitzer::dots

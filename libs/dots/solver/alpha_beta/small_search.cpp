#include <utility>

#include "core/cpu.h"
#include "dots/solver/alpha_beta/move_order.h"
#include "dots/solver/alpha_beta/search_steps.h"
#include "dots/solver/alpha_beta/useful_links.h"

namespace kibitzer::dots {
namespace {

/// In smaller graphs the model costs more than it saves, the more so where no move is expected to succeed.
constexpr int kLeastLinksToRate = 7;
constexpr int kLeastLinksToRateExpectingFailure = 12;

}  // namespace

Bounds Search::prove(SmallNode& node, Question question) {
  assert(node.graph.junctions > 0);
  while (question.depth >= frames_.size()) frames_.push_back(std::make_unique_for_overwrite<SmallFrame>());
  SmallFrame& frame = *frames_[question.depth];
  question.links = node.graph.links;
  const Bounds known = withBestCpu([&] {
    if (!std::exchange(node.hasKey, true)) node.key.write(node.graph, node.labels);
    return shared_.table.narrowed(node.graph.boundsByCounting(), node.key.lookup());
  });
  return proveUnlessKnown(node.key.lookup(), known, node.graph.boxes, question, [&] {
    return withBestCpu([&] { return prepareMoves(node.graph, question, frame); }) ||
           searchMoves(std::span(frame.moves), question, [&](const SmallMove& move, bool expectSuccess) {
             return searchMove(move, *move.child, question.depth, expectSuccess);
           });
  });
}

/// Most nodes that succeed do so by a move whose child is in the table already. The likeliest come first, so that the
/// other children need not be made: the latest counter-move, then the moves that give nothing away, then the rest.
inline bool Search::prepareMoves(const SmallGraph& graph, Question& question, SmallFrame& frame) {
  const int tooLong = leastLengthToMiss(question.target);
  uint64_t left = usefulLinks(graph, tooLong);
  frame.moves.clear();
  if (question.expectSuccess) {
    const ByteLanes counterMove = inEveryLane(counterMoves_.latest(question.lastMove));
    for (const uint64_t stage : {bySlot([&](int slot) { return graph.names(slot) == counterMove; }).bits(),
                                 bySlot([&](int slot) { return graph.lengths(slot) == 0; }).bits()}) {
      if ((left & stage) != 0 && addStage(graph, left & stage, false, question, frame)) return true;
      left &= ~stage;
    }
  }
  if (addStage(graph, left, true, question, frame)) return true;
  question.best.high = std::max(question.best.high, mostForOpening(shortestLinkFrom(graph, tooLong), question.target));

  int kept = 0;
  for (const SmallMove& move : frame.moves) {
    if (disjoint(move.known, move.wanted)) {
      question.record(move.valueFor(move.known));
    } else {
      frame.moves[kept++] = move;
    }
  }
  frame.moves.truncate(kept);
  rateMoves(question, frame);
  return false;
}

/// Makes the children of one stage, and looks them up in the table: the enhanced transposition cutoff. Each step is
/// done for all of them before the next, so that the waits for memory overlap.
inline bool Search::addStage(const SmallGraph& graph, uint64_t links, bool openings, Question& question,
                             SmallFrame& frame) {
  const int first = frame.moves.size();
  const PackedChains independent = graph.independent;
  unsigned kinds = (independent.shortChains() != 0 ? 1 : 0) | (independent.chains() != 0 ? 2 : 0) |
                   (independent.loops() != 0 ? 4 : 0);
  for (kinds = openings ? kinds : 0; (links | kinds) != 0; links != 0 ? links &= links - 1 : kinds &= kinds - 1) {
    const int cut = links != 0 ? lowestBit(links) : SmallGraph::ShortChain + lowestBit(kinds);
    if (addMove(graph, cut, question, frame)) return true;
  }
  const std::span<SmallMove> added(frame.moves.begin() + first, frame.moves.end());
  for (size_t index = 0; index < added.size(); ++index) {
    SmallNode& child = frame.children[first + index];
    child.labels = SmallLabels(child.graph);
    added[index].hash = child.labels.hash;
    shared_.table.prefetch(child.labels.hash);
  }
  for (const SmallMove& move : added) move.child->hasKey = shared_.table.mayKnow(move.hash);
  for (SmallMove& move : added) {
    SmallNode& child = *move.child;
    if (!child.hasKey) continue;
    child.key.write(child.graph, child.labels);
    move.known = shared_.table.narrowed(move.known, child.key.lookup());
    if (within(move.known, move.wanted)) return recordMove(move, move.valueFor(move.known), question);
  }
  return false;
}

/// A move whose success or failure follows from counting is recorded at once, and any other is listed.
inline bool Search::addMove(const SmallGraph& graph, int cut, Question& question, SmallFrame& frame) {
  ++examined_;
  SmallNode& child = frame.children[frame.moves.size()];
  child.graph = graph;
  const Capturable given = child.graph.play(cut);
  if (child.graph.junctions == 0) {
    return question.record(Bounds::exactly(-given.worth(valueOfChains(child.graph.independent))));
  }
  const Bounds possible = child.graph.boundsByCounting();
  const Bounds wanted = given.restValuesAtMost(-question.target, possible.high);
  if (wanted.empty() || within(possible, wanted)) return question.record(-given.worth(possible));
  SmallMove& move = frame.moves.grow();
  move.given = given;
  move.wanted = wanted;
  move.boxes = possible.high;
  move.name = CounterMoves::nameOf(graph, cut);
  move.priority = priorityWithoutModel(given, child.graph.links);
  move.child = &child;
  move.known = possible;
  return false;
}

inline void Search::rateMoves(Question& question, SmallFrame& frame) const {
  const int leastLinks = question.expectSuccess ? kLeastLinksToRate : kLeastLinksToRateExpectingFailure;
  question.rated = frame.moves.size() > 1 && question.links >= leastLinks;
  if (!question.rated) return;
  for (SmallMove& move : frame.moves) {
    const SmallGraph& child = move.child->graph;
    const Model::Opinion opinion(shared_.model, child);
    const int highEnough = needsTwoProofs(move.boxes, move.wanted) ? opinion.oddsOfAtLeast(move.wanted.low) : 0;
    move.odds = oddsOfSuccess(highEnough, opinion.oddsOfAtLeast(move.wanted.high + 2), move.boxes, move.wanted);
    move.priority =
        move.odds - costOfProof(Shape(child), move.wanted) + counterMoves_.bonus(question.lastMove, move.name);
  }
}

std::array<int, 2> Search::oddsOfAtLeast(const SmallNode& node, std::array<int, 2> targets) const {
  return oddsFromModel(shared_.model, node.graph, targets);
}

inline int Search::valueOfChains(PackedChains chains) {
  auto& [code, value] = chainValues_[chains.code() * 0x9e3779b1U >> 22];
  if (std::exchange(code, chains.code()) != chains.code()) value = chains.unpacked().value();
  return value;
}

}  // namespace kibitzer::dots

#include "dots/solver/alpha_beta/search.h"

#include <algorithm>
#include <cassert>

#include "core/cpu.h"
#include "dots/solver/alpha_beta/move_order.h"
#include "dots/solver/alpha_beta/useful_links.h"

namespace kibitzer::dots {
namespace {

constexpr uint64_t kPositionsBetweenPolls = 2048;
/// In smaller graphs the model costs more than it saves, the more so where no move is expected to succeed.
constexpr int kLeastLinksToRate = 7;
constexpr int kLeastLinksToRateExpectingFailure = 12;
/// Smaller graphs are finished too soon for it to pay that threads divide their moves.
constexpr int kLeastLinksToDivide = 14;
/// Threads that answer alike meet the same positions. In smaller graphs, telling each other would cost too much.
constexpr int kLeastLinksToShareCounterMoves = 12;

}  // namespace

std::optional<Bounds> Search::test(const Graph& graph, int target, const Deadline& deadline, uint64_t work) {
  if (graph.junctions == 0) return graph.boundsWithoutSearch();
  deadline_ = &deadline;
  workLimit_ = examined_ + work;
  poll();
  target = roundUpToParity(target, graph.boxes());
  Node root{graph, {}, CounterMoves::kNoMove};
  const bool expectSuccess = withBestCpu([&] {
    labelJunctions(root.graph, root.labels);
    return Model::Opinion(shared_.model, graph).oddsOfAtLeast(target) > 0;
  });
  const Bounds bounds = prove(root, target, 0, expectSuccess);
  return stopped_ ? std::nullopt : std::optional(bounds);
}

/// Bounds that decide the target, unless the search was stopped. Even then they are true.
Bounds Search::prove(Node& node, int target, size_t depth, bool expectSuccess) {
  assert(node.graph.junctions > 0 && sameParity(target, node.graph.boxes()));
  if (depth == frames_.size()) frames_.push_back(std::make_unique_for_overwrite<Frame>());
  Frame& frame = *frames_[depth];
  TranspositionTable::Entry* entry = withBestCpu([&] {
    writeKey(node.graph, node.labels, frame.key);
    return shared_.table.find(node.labels.hash, frame.key.view());
  });
  const Bounds possible = node.graph.boundsByCounting();
  const Bounds known = entry != nullptr ? entry->bounds() : possible;
  if (known.decide(target) || mustStop()) return known;

  assert(node.graph.isValid());
  const uint64_t before = examined_;
  frame.node = &node;
  frame.depth = depth;
  frame.target = target;
  frame.expectSuccess = expectSuccess;
  frame.best = Bounds::exactly(possible.low);
  const bool succeeded = withBestCpu([&] { return prepareMoves(frame); }) || searchMoves(frame);
  if (stopped_) return known;

  // After a success, the moves that were not tried may be better still.
  const Bounds proved = known & Bounds{frame.best.low, succeeded ? possible.high : frame.best.high};
  if (entry != nullptr) {
    entry->narrow(proved, examined_ - before);
  } else {
    shared_.table.store(node.labels.hash, frame.key.view(), proved, examined_ - before);
  }
  return proved;
}

bool Search::mustStop() {
  if (examined_ >= nextPoll_) poll();
  stopped_ = stopped_ || shared_.table.full();
  return stopped_;
}

void Search::poll() {
  nextPoll_ = std::min(examined_ + kPositionsBetweenPolls, workLimit_);
  stopped_ = examined_ >= workLimit_ || shared_.halt.load(std::memory_order_relaxed) || deadline_->passed();
}

bool Search::prepareMoves(Frame& frame) {
  // The key and the hash do not change when the junctions are renumbered, but each label moves with its junction.
  if (Node& node = *frame.node; makeNarrow(node.graph)) labelJunctions(node.graph, node.labels);
  frame.moves.clear();
  const std::array<Cuts, 3> stages = listCutsInStages(frame);
  for (const Cuts& stage : stages) {
    if (addStage(stage, frame)) return true;
  }
  dropKnownFailures(frame);
  rateMoves(frame);
  return false;
}

/// Most nodes that succeed do so by a move whose child is in the table already. The likeliest come first, so that the
/// other children need not be made: the latest counter-move, then the moves that give nothing away, then the rest.
std::array<Search::Cuts, 3> Search::listCutsInStages(Frame& frame) const {
  enum Stage { CounterMove, Safe, Other };
  const Graph& graph = frame.node->graph;
  const bool staged = frame.expectSuccess;
  const int counterMove = staged ? counterMoves_.latest(frame.node->lastMove) : CounterMoves::kNoMove;
  std::array<Cuts, 3> stages;

  // Whoever is handed a long chain of n boxes comes out at least n - 2 ahead, by taking all or else by declining.
  // Links so long that this misses the target are not tried, and the shortest of them bounds them all.
  const auto tooLong = static_cast<uint16_t>(std::max(kLongChain, 3 - frame.target));
  forEachUsefulLink(graph, tooLong, [&](Cut cut) {
    const bool safe = staged && graph.length[cut.slot][cut.junction] == 0;
    const Stage stage = safe ? Safe : Other;
    stages[CounterMoves::nameOf(graph, cut) == counterMove ? CounterMove : stage].push_back(cut);
  });
  const int bestOfLongLinks = roundDownToParity(2 - shortestLinkFrom(graph, tooLong), frame.target);
  assert(bestOfLongLinks < frame.target);
  frame.best.high = std::max(frame.best.high, bestOfLongLinks);

  graph.forEachIndependentCut([&](Cut cut) { stages[Other].push_back(cut); });
  return stages;
}

/// Makes the children of one stage, and looks them up in the table: the enhanced transposition cutoff.
bool Search::addStage(const Cuts& cuts, Frame& frame) {
  auto& moves = frame.moves;
  const int first = moves.size();
  for (const Cut cut : cuts) {
    const int before = moves.size();
    if (addMove(cut, frame)) return true;
    // The prefetch runs one move behind, since a graph that has only just been written is slow to read as vectors.
    if (before > first && moves.size() > before) prefetchEntry(moves[before - 1]);
  }
  if (moves.size() == first) return false;
  prefetchEntry(moves.back());
  const Move* move = findKnownSuccess({moves.begin() + first, moves.end()});
  return move != nullptr && recordMove(*move, move->valueFor(move->entry->bounds()), frame);
}

/// A move whose success or failure follows from counting is recorded at once, and any other is listed.
bool Search::addMove(Cut cut, Frame& frame) {
  ++examined_;
  const Graph& graph = frame.node->graph;
  Node& child = frame.children[frame.moves.size()];
  child.graph = graph;
  child.lastMove = CounterMoves::nameOf(graph, cut);
  const Capturable given = child.graph.play(cut);
  if (child.graph.junctions == 0) return frame.record(Bounds::exactly(-given.worth(child.graph.independent.value())));

  const Bounds possible = child.graph.boundsByCounting();
  const Bounds wanted = given.restValuesAtMost(-frame.target, possible.high);
  if (wanted.empty() || within(possible, wanted)) return frame.record(-given.worth(possible));
  Move& move = frame.moves.grow();
  move.child = &child;
  move.given = given;
  move.wanted = wanted;
  move.priority = priorityWithoutModel(given, child.graph);
  return false;
}

/// This also labels the child, which everything later relies on.
void Search::prefetchEntry(const Move& move) const {
  labelJunctions(move.child->graph, move.child->labels);
  shared_.table.prefetch(move.child->labels.hash);
}

const Search::Move* Search::findKnownSuccess(std::span<Move> moves) const {
  // There are two passes, so that the waits for memory overlap.
  for (Move& move : moves) {
    move.entry = shared_.table.findByHash(move.child->labels.hash);
    __builtin_prefetch(move.entry);
  }
  for (const Move& move : moves) {
    if (move.entry != nullptr && within(move.entry->bounds(), move.wanted) && move.entryIsTheChilds()) return &move;
  }
  return nullptr;
}

/// Writing a key is costly, so this is asked only of an entry whose bounds would decide the move.
bool Search::Move::entryIsTheChilds() const {
  Key key;
  writeKey(child->graph, child->labels, key);
  return entry->hasKey(key.view());
}

void Search::dropKnownFailures(Frame& frame) {
  int kept = 0;
  for (const Move& move : frame.moves) {
    if (move.entry != nullptr && disjoint(move.entry->bounds(), move.wanted) && move.entryIsTheChilds()) {
      frame.record(move.valueFor(move.entry->bounds()));
    } else {
      frame.moves[kept++] = move;
    }
  }
  frame.moves.truncate(kept);
}

void Search::rateMoves(Frame& frame) const {
  const Node& node = *frame.node;
  const int leastLinks = frame.expectSuccess ? kLeastLinksToRate : kLeastLinksToRateExpectingFailure;
  frame.rated = frame.moves.size() > 1 && node.graph.links >= leastLinks;
  if (!frame.rated) return;
  for (Move& move : frame.moves) {
    const Node& child = *move.child;
    move.odds = oddsOfValueWithin(shared_.model, child.graph, move.wanted);
    move.priority =
        move.odds - costOfProof(child.graph, move.wanted) + counterMoves_.bonus(node.lastMove, child.lastMove);
  }
}

bool Search::Frame::expectsSuccessOf(const Move& move, int failures) const {
  // Each move that fails casts doubt on the model's view of the others.
  constexpr int kDoubtPerFailure = 200;
  return rated ? move.odds > kDoubtPerFailure * failures : expectSuccess && failures == 0;
}

bool Search::searchMoves(Frame& frame) {
  auto& moves = frame.moves;
  const bool divided = shared_.parallel && frame.node->graph.links >= kLeastLinksToDivide;
  int deferred = 0;  // these are kept at the front of the list, in the places of moves that are done
  for (int next = 0; next < moves.size() && !stopped_; ++next) {
    Move& move = moves[next];
    std::swap(move, *std::ranges::max_element(moves.begin() + next, moves.end(), {}, &Move::priority));
    const bool expected = frame.expectsSuccessOf(move, next);
    const uint32_t hash = move.child->labels.hash;
    // All threads follow a first move that is expected to succeed. Any other that one has begun, the others defer.
    if (divided && (next > 0 || !expected) && shared_.busy.contains(hash)) {
      moves[deferred++] = move;
      continue;
    }
    if (divided) shared_.busy.add(hash);
    const Bounds value = searchMove(move, frame.depth, expected);
    if (divided) shared_.busy.remove(hash);
    if (recordMove(move, value, frame)) return true;
  }
  for (int next = 0; next < deferred && !stopped_; ++next) {
    const bool expected = frame.expectsSuccessOf(moves[next], moves.size() - deferred + next);
    if (recordMove(moves[next], searchMove(moves[next], frame.depth, expected), frame)) return true;
  }
  return false;
}

/// Bounds on the value of a move that tell whether it succeeds. It fails if the child is so good for its mover that the
/// opponent takes all, or so bad that the opponent declines. Each end of `wanted` therefore has a proof of its own.
Bounds Search::searchMove(const Move& move, size_t depth, bool expectSuccess) {
  Node& child = *move.child;
  const Bounds wanted = move.wanted;
  Bounds value = child.graph.boundsByCounting();
  const auto mayBeTooLow = [&] { return value.low < wanted.low && !disjoint(value, wanted); };
  const auto mayBeTooHigh = [&] { return value.high > wanted.high && !disjoint(value, wanted); };

  if (mayBeTooLow() && withBestCpu([&] { return likelierTooLow(shared_.model, child.graph, wanted); })) {
    value = prove(child, wanted.low, depth + 1, expectSuccess);
  }
  if (mayBeTooHigh()) value = value & prove(child, wanted.high + 2, depth + 1, !expectSuccess);
  if (mayBeTooLow()) value = value & prove(child, wanted.low, depth + 1, expectSuccess);
  return move.valueFor(value);
}

/// A move that succeeds also becomes a counter-move to the move before it.
bool Search::recordMove(const Move& move, Bounds value, Frame& frame) {
  if (!frame.record(value)) return false;
  const Node& node = *frame.node;
  const auto credit = [&](CounterMoves* table) {
    table->credit(node.lastMove, move.child->lastMove, node.graph.links);
  };
  if (shared_.parallel && node.graph.links >= kLeastLinksToShareCounterMoves) {
    std::ranges::for_each(shared_.counterMoves, credit);
  } else {
    credit(&counterMoves_);
  }
  return true;
}

}  // namespace kibitzer::dots

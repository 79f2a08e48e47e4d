#include "dots/solver/alpha_beta/search.h"

#include <algorithm>

#include "core/cpu.h"
#include "dots/solver/alpha_beta/useful_links.h"

namespace kibitzer::dots {
namespace {

constexpr uint64_t kPositionsBetweenPolls = 2048;
/// In smaller graphs the model costs more than it saves, the more so where no move is expected to succeed.
constexpr int kLeastLinksToRate = 7;
constexpr int kLeastLinksToRateInVain = 12;
/// Smaller graphs are finished too soon for sharing them out to pay.
constexpr int kLeastLinksToShare = 14;
/// Threads that answer alike meet the same positions. In smaller graphs, telling each other would cost too much.
constexpr int kLeastLinksToTell = 12;

/// Visits the useful links shorter than `tooLong`, and returns the length of the shortest of the longer ones.
template <int Width, class Visit>
int addLinks(const Graph& graph, uint16_t tooLong, Visit visit) {
  UsefulLinks<Width>(graph, tooLong).forEach(visit);
  uint16_t excess = kMaxBoxes;  // a shorter link's wraps round to more than this
  for (const auto& lengths : graph.length) {
    KIBITZER_EACH_LANE(lane, Width) excess = std::min(excess, static_cast<uint16_t>(lengths[lane] - tooLong));
  }
  return tooLong + excess;
}

/// Links between junctions keep a graph in one piece, which multiplies its positions.
int innerEnds(const Graph& graph) {
  uint8_t ends = 0;
  KIBITZER_EACH_LANE(lane, kLanes) {
    for (const auto& far : graph.to) ends += far[lane] < Graph::kBorder ? 1 : 0;
  }
  return ends;
}

/// Long links are seldom opened, so they add little to the cost of a proof.
int endsOfLongLinks(const Graph& graph) {
  uint16_t ends = 0;
  KIBITZER_EACH_LANE(lane, kLanes) {
    for (const auto& lengths : graph.length) ends += lengths[lane] >= 3 ? 1 : 0;
  }
  return ends;
}

bool needsTwoProofs(const Graph& child, Bounds wanted) { return wanted.low > -child.boxes(); }

int oddsOf(const Model& model, const Graph& child, Bounds wanted) {
  const Model::Opinion opinion(model, child);
  const int lowEnough = -opinion.oddsOfAtLeast(wanted.high + 2);
  return needsTwoProofs(child, wanted) ? std::min(lowEnough, opinion.oddsOfAtLeast(wanted.low)) : lowEnough;
}

/// In the units of the model's log odds, and tuned on the positions examined in random middle games.
int costOf(const Graph& child, Bounds wanted) {
  constexpr int kPerLink = 370;
  constexpr int kPerInnerEnd = 300;
  constexpr int kPerLongEnd = 150;
  constexpr int kForShortChains = 300;
  constexpr int kForTwoProofs = 400;

  return kPerLink * child.links + kPerInnerEnd * innerEnds(child) - kPerLongEnd * endsOfLongLinks(child) +
         (child.independent.shortChains() != 0 ? kForShortChains : 0) +
         (needsTwoProofs(child, wanted) ? kForTwoProofs : 0);
}

}  // namespace

int priorityOf(const Model& model, const Graph& child, Bounds wanted) {
  return oddsOf(model, child, wanted) - costOf(child, wanted);
}

bool Search::Level::expectsSuccess(const Move& move, int failures, bool hopeful) const {
  // Each move that fails casts doubt on the model's view of the others.
  constexpr int kDoubtPerFailure = 200;
  return rated ? move.odds > kDoubtPerFailure * failures : hopeful && failures == 0;
}

std::optional<Bounds> Search::test(const Graph& graph, int target, const Deadline& deadline, uint64_t workLimit) {
  if (graph.junctions == 0) return Bounds{} + graph.independent.value();
  deadline_ = &deadline;
  workLimit_ = workLimit;
  poll();
  const int even = target + ((target ^ graph.boxes()) & 1);
  Node root{graph, {}, CounterMoves::kNoMove};
  const bool hopeful = withBestCpu([&] {
    labelJunctions(root.graph, root.shape);
    return Model::Opinion(shared_.model, graph).oddsOfAtLeast(even) > 0;
  });
  const Bounds bounds = prove(root, even, 0, hopeful);
  return stopped_ ? std::nullopt : std::optional(bounds);
}

void Search::poll() {
  nextPoll_ = std::min(examined_ + kPositionsBetweenPolls, workLimit_);
  stopped_ = examined_ >= workLimit_ || shared_.halt.load(std::memory_order_relaxed) || deadline_->passed();
}

/// The target has the parity of the graph's boxes. `hopeful` says that it is expected to be reached; otherwise every
/// move will probably have to be refuted, and their order matters little.
Bounds Search::prove(Node& node, int target, size_t depth, bool hopeful) {
  if (depth == levels_.size()) levels_.push_back(std::make_unique_for_overwrite<Level>());
  Level& level = *levels_[depth];
  const int boxes = node.graph.boxes();
  TranspositionTable::Entry* entry = withBestCpu([&] {
    writeKey(node.graph, node.shape, level.key);
    return shared_.table.find(node.shape.hash, level.key.view());
  });
  const Bounds known = entry != nullptr ? entry->bounds() : Bounds{-boxes, boxes};
  if (known.low >= target || known.high < target) return known;

  if (examined_ >= nextPoll_) poll();
  stopped_ = stopped_ || shared_.table.full();
  if (stopped_) return known;

  const uint64_t before = examined_;
  level.target = target;
  level.best = {-boxes, -boxes};
  const bool reached =
      withBestCpu([&] { return prepare(node, level, hopeful); }) || tryMoves(node, level, depth, hopeful);
  if (stopped_) return known;
  const Bounds proved = known & Bounds{level.best.low, reached ? boxes : level.best.high};
  if (entry != nullptr) {
    entry->learn(proved, examined_ - before);
  } else {
    shared_.table.store(node.shape.hash, level.key.view(), proved, examined_ - before);
  }
  return proved;
}

/// Lists and rates the moves that need a search; true if one is known to succeed without.
bool Search::prepare(Node& node, Level& level, bool hopeful) {
  Graph& graph = node.graph;
  if (graph.junctions <= kNarrow - 2 && !isNarrow(graph)) {
    renumber(graph);
    labelJunctions(graph, node.shape);
  }
  // Most graphs are settled by a reply that is in the table: often the usual one, or else one that gives nothing away.
  std::array<FixedVector<Cut, kMaxMoves>, 3> groups;
  const int usual = hopeful ? replies_.latest(node.lastMove) : CounterMoves::kNoMove;
  const auto add = [&](Cut cut) {
    const bool early = hopeful && graph.length[cut.slot][cut.junction] == 0;
    groups[CounterMoves::nameOf(graph, cut) == usual ? 0 : early ? 1 : 2].push_back(cut);
  };
  // Opening a long chain gives away all but two of its boxes, and the choice of sides in the rest.
  const auto tooLong = static_cast<uint16_t>(std::max(3, 3 - level.target));
  const int longEnough =
      isNarrow(graph) ? addLinks<kNarrow>(graph, tooLong, add) : addLinks<kLanes>(graph, tooLong, add);
  level.best.high = std::max(level.best.high, 2 - longEnough - ((longEnough ^ level.target) & 1));
  graph.forEachIndependentCut([&](Cut cut) { groups[2].push_back(cut); });
  level.moves.clear();
  for (const auto& cuts : groups) {
    const int first = level.moves.size();
    for (const Cut cut : cuts) {
      const int count = level.moves.size();
      if (addMove(graph, cut, level)) return true;
      // One move behind, since a graph that has only just been written is slow to read as vectors.
      if (count > first && level.moves.size() > count) prefetch(level.moves[count - 1]);
    }
    if (level.moves.size() == first) continue;
    prefetch(level.moves.back());
    if (const Move* move = knownSuccess({level.moves.begin() + first, level.moves.end()})) {
      return succeeds(node, *move, -move->capturable.worth(move->hint->bounds()), level);
    }
  }
  dropKnownFailures(level);
  level.rated = level.moves.size() > 1 && graph.links >= (hopeful ? kLeastLinksToRate : kLeastLinksToRateInVain);
  if (!level.rated) return false;
  for (Move& move : level.moves) {
    const Node& child = *move.node;
    move.odds = oddsOf(shared_.model, child.graph, move.wanted);
    move.priority = move.odds - costOf(child.graph, move.wanted) + replies_.bonus(node.lastMove, child.lastMove);
  }
  return false;
}

/// True if counting alone shows that the move succeeds.
bool Search::addMove(const Graph& graph, Cut cut, Level& level) {
  ++examined_;
  Node& child = level.children[level.moves.size()];
  child.graph = graph;
  child.lastMove = CounterMoves::nameOf(graph, cut);
  const Capturable capturable = child.graph.play(cut);
  if (child.graph.junctions == 0) return level.judge(Bounds{} + -capturable.worth(child.graph.independent.value()));
  const int boxes = child.graph.boxes();
  const Bounds wanted = capturable.restHolding(-level.target, boxes);
  if (wanted.low > wanted.high || within({-boxes, boxes}, wanted))
    return level.judge(-capturable.worth(Bounds{-boxes, boxes}));
  Move& move = level.moves.grow();
  move.node = &child;
  move.capturable = capturable;
  move.wanted = wanted;
  move.priority = -4 * capturable.boxes - child.graph.links;
  return false;
}

void Search::prefetch(const Move& move) const {
  labelJunctions(move.node->graph, move.node->shape);
  shared_.table.prefetch(move.node->shape.hash);
}

const Search::Move* Search::knownSuccess(std::span<Move> moves) const {
  // In separate passes, so that the waits for memory overlap.
  for (Move& move : moves) {
    move.hint = shared_.table.peek(move.node->shape.hash);
    __builtin_prefetch(move.hint);
  }
  for (const Move& move : moves) {
    if (move.hint != nullptr && within(move.hint->bounds(), move.wanted) && hintIsTrue(move)) return &move;
  }
  return nullptr;
}

bool Search::hintIsTrue(const Move& move) {
  Key key;
  writeKey(move.node->graph, move.node->shape, key);
  return move.hint->has(key.view());
}

void Search::dropKnownFailures(Level& level) {
  int kept = 0;
  for (const Move& move : level.moves) {
    if (move.hint != nullptr && apart(move.hint->bounds(), move.wanted) && hintIsTrue(move)) {
      level.judge(-move.capturable.worth(move.hint->bounds()));
    } else {
      level.moves[kept++] = move;
    }
  }
  level.moves.truncate(kept);
}

bool Search::succeeds(const Node& node, const Move& move, Bounds value, Level& level) {
  if (!level.judge(value)) return false;
  const auto credit = [&](CounterMoves* replies) {
    replies->credit(node.lastMove, move.node->lastMove, node.graph.links);
  };
  if (shared_.parallel && node.graph.links >= kLeastLinksToTell) {
    std::ranges::for_each(shared_.replies, credit);
  } else {
    credit(&replies_);
  }
  return true;
}

/// Bounds that tell whether the move succeeds, which it is expected to if `hopeful`.
Bounds Search::valueOf(const Move& move, size_t depth, bool hopeful) {
  Node& child = *move.node;
  const Bounds wanted = move.wanted;
  Bounds rest{-child.graph.boxes(), child.graph.boxes()};
  // An offer that can be declined is refuted by a rest that is too good or too bad: ask first about the likelier.
  if (rest.low < wanted.low && withBestCpu([&] {
        const Model::Opinion opinion(shared_.model, child.graph);
        return -opinion.oddsOfAtLeast(wanted.low) + Model::kOne / 2 > opinion.oddsOfAtLeast(wanted.high + 2);
      })) {
    rest = prove(child, wanted.low, depth + 1, hopeful);
  }
  if (rest.high > wanted.high && !apart(rest, wanted)) rest = rest & prove(child, wanted.high + 2, depth + 1, !hopeful);
  if (rest.low < wanted.low && !apart(rest, wanted)) rest = rest & prove(child, wanted.low, depth + 1, hopeful);
  return -move.capturable.worth(rest);
}

bool Search::tryMoves(const Node& node, Level& level, size_t depth, bool hopeful) {
  auto& moves = level.moves;
  const bool sharedOut = shared_.parallel && node.graph.links >= kLeastLinksToShare;
  int deferred = 0;
  for (int next = 0; next < moves.size() && !stopped_; ++next) {
    std::swap(moves[next], *std::ranges::max_element(moves.begin() + next, moves.end(), {}, &Move::priority));
    const bool expected = level.expectsSuccess(moves[next], next, hopeful);
    if (!sharedOut) {
      if (succeeds(node, moves[next], valueOf(moves[next], depth, expected), level)) return true;
      continue;
    }
    // All threads follow a first move that is expected to succeed. Any other that is begun is left until the end.
    const uint32_t hash = moves[next].node->shape.hash;
    std::atomic<uint32_t>& mark = shared_.busy[hash % shared_.busy.size()];
    if ((next > 0 || !expected) && mark.load(std::memory_order_relaxed) == hash) {
      moves[deferred++] = moves[next];
      continue;
    }
    mark.store(hash, std::memory_order_relaxed);
    const Bounds value = valueOf(moves[next], depth, expected);
    mark.store(0, std::memory_order_relaxed);
    if (succeeds(node, moves[next], value, level)) return true;
  }
  for (int next = 0; next < deferred && !stopped_; ++next) {
    const bool expected = level.expectsSuccess(moves[next], moves.size() - deferred + next, hopeful);
    if (succeeds(node, moves[next], valueOf(moves[next], depth, expected), level)) return true;
  }
  return false;
}

}  // namespace kibitzer::dots

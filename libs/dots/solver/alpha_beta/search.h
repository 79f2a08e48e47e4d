#pragma once

#include <atomic>
#include <optional>
#include <vector>

#include "core/clock.h"
#include "dots/eval/model.h"
#include "dots/graph/key.h"
#include "dots/graph/transposition_table.h"
#include "dots/solver/alpha_beta/counter_moves.h"

namespace kibitzer::dots {

/// What the threads of one search have in common.
struct SharedState {
  TranspositionTable& table;
  const Model& model;
  bool parallel = false;
  /// Each thread's.
  std::vector<CounterMoves*> replies{};
  /// Set to make every thread give up.
  std::atomic<bool> halt = false;
  /// Hashes of graphs that some thread is inside, so that the others can start elsewhere.
  alignas(64) std::array<std::atomic<uint32_t>, 4096> busy{};
};

/// One thread's proofs, by alpha-beta with a null window.
class Search {
 public:
  explicit Search(SharedState& shared) : shared_(shared) { shared.replies.push_back(&replies_); }

  /// Bounds on the mover's margin that tell whether it is at least `target`. There are none once the deadline passes,
  /// examined() reaches `workLimit`, the team halts or the table is full; what was proved until then is in the table.
  std::optional<Bounds> test(const Graph& graph, int target, const Deadline& deadline, uint64_t workLimit);

  void resetMoveOrder() { replies_.clear(); }
  uint64_t examined() const { return examined_; }

 private:
  struct Node {
    Graph graph;
    JunctionLabels shape;
    int lastMove;  ///< its name
  };
  /// A move, which succeeds if the value of the graph that it leads to is within `wanted`.
  struct Move {
    Node* node;
    const TranspositionTable::Entry* hint;
    Capturable capturable;
    Bounds wanted;
    int priority;
    int odds;  ///< that it succeeds, once it is rated
  };
  static constexpr int kMaxMoves = 4 * kLanes;
  /// The state of the search at one depth.
  struct Level {
    int target;
    Bounds best;  ///< of the best of the moves judged so far
    bool rated;   ///< the model has seen the moves
    Key key;
    FixedVector<Move, kMaxMoves> moves;
    std::array<Node, kMaxMoves> children;

    /// Takes in a move's value; true if it reaches the target.
    bool judge(Bounds value) {
      best = {std::max(best.low, value.low), std::max(best.high, value.high)};
      return value.low >= target;
    }
    bool expectsSuccess(const Move& move, int failures, bool hopeful) const;
  };

  Bounds prove(Node& node, int target, size_t depth, bool hopeful);
  bool prepare(Node& node, Level& level, bool hopeful);
  bool addMove(const Graph& graph, Cut cut, Level& level);
  void prefetch(const Move& move) const;
  const Move* knownSuccess(std::span<Move> moves) const;
  static bool hintIsTrue(const Move& move);
  static void dropKnownFailures(Level& level);
  bool tryMoves(const Node& node, Level& level, size_t depth, bool hopeful);
  bool succeeds(const Node& node, const Move& move, Bounds value, Level& level);
  Bounds valueOf(const Move& move, size_t depth, bool hopeful);
  void poll();

  SharedState& shared_;
  CounterMoves replies_;
  std::vector<std::unique_ptr<Level>> levels_;
  const Deadline* deadline_ = nullptr;
  uint64_t workLimit_ = 0;
  uint64_t examined_ = 0;
  uint64_t nextPoll_ = 0;
  bool stopped_ = false;
};

/// How soon to try a move that needs `child` to be worth `wanted`: it should be likely to succeed, and cheap to prove.
int priorityOf(const Model& model, const Graph& child, Bounds wanted);

}  // namespace kibitzer::dots

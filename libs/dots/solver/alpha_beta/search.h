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

/// The hashes of graphs that some thread is searching, so that the others can start elsewhere, as in ABDADA. A mark
/// that is lost or wrong only changes the order of moves.
class BusyGraphs {
 public:
  bool contains(uint32_t hash) const { return marks_[hash % kMarks].load(std::memory_order_relaxed) == hash; }
  void add(uint32_t hash) { marks_[hash % kMarks].store(hash, std::memory_order_relaxed); }
  void remove(uint32_t hash) { marks_[hash % kMarks].store(0, std::memory_order_relaxed); }

 private:
  static constexpr size_t kMarks = 4096;
  alignas(64) std::array<std::atomic<uint32_t>, kMarks> marks_{};
};

/// What the threads of one solver have in common.
struct SharedState {
  TranspositionTable& table;
  const Model& model;
  bool parallel = false;
  std::vector<CounterMoves*> counterMoves{};  ///< each thread's
  std::atomic<bool> halt = false;             ///< set to make every thread give up
  BusyGraphs busy{};
};

/// One thread's proofs, by alpha-beta with a null window: each node asks only whether its value reaches a target.
/// A move succeeds if it shows that the answer is yes.
class Search {
 public:
  explicit Search(SharedState& shared) : shared_(shared) { shared.counterMoves.push_back(&counterMoves_); }

  /// Bounds on the value that tell whether it is at least `target`. There are none once the deadline passes, `work`
  /// more positions are examined, the threads are halted or the table is full. The table keeps what was proved by then.
  std::optional<Bounds> test(const Graph& graph, int target, const Deadline& deadline, uint64_t work);

  uint64_t examined() const { return examined_; }

 private:
  static constexpr int kMaxMoves = 4 * kLanes;
  using Cuts = FixedVector<Cut, kMaxMoves>;

  struct Node {
    Graph graph;
    JunctionLabels labels;
    int lastMove;  ///< as CounterMoves names it
  };
  struct Move {
    Node* child;
    const TranspositionTable::Entry* entry;  ///< one with the child's hash, and so far perhaps another graph's
    Capturable given;
    Bounds wanted;  ///< the values of the child with which the move succeeds
    int priority;
    int odds;  ///< that it succeeds, if the model rated it

    Bounds valueFor(Bounds childValue) const { return -given.worth(childValue); }
    bool entryIsTheChilds() const;
  };
  /// The state of the search at one depth. It is kept on the heap, since it holds every child.
  struct Frame {
    Node* node;
    size_t depth;
    int target;
    /// Whether some move is expected to succeed. If not, all will probably be refuted, and their order matters little.
    bool expectSuccess;
    Bounds best;  ///< on the value of the best of the moves recorded so far
    bool rated;   ///< whether the model has seen the moves
    Key key;
    FixedVector<Move, kMaxMoves> moves;  ///< those that need a search
    std::array<Node, kMaxMoves> children;

    /// Takes in the value of a move, and returns whether the move succeeds.
    bool record(Bounds value) {
      best = {std::max(best.low, value.low), std::max(best.high, value.high)};
      return value.low >= target;
    }
    bool expectsSuccessOf(const Move& move, int failures) const;
  };

  Bounds prove(Node& node, int target, size_t depth, bool expectSuccess);
  bool mustStop();
  void poll();

  // First a node's moves are looked at without a search. Each function that returns a bool says if one succeeded.
  bool prepareMoves(Frame& frame);
  std::array<Cuts, 3> listCutsInStages(Frame& frame) const;
  bool addStage(const Cuts& cuts, Frame& frame);
  bool addMove(Cut cut, Frame& frame);
  void prefetchEntry(const Move& move) const;
  const Move* findKnownSuccess(std::span<Move> moves) const;
  static void dropKnownFailures(Frame& frame);
  void rateMoves(Frame& frame) const;

  // Then those that are left are searched.
  bool searchMoves(Frame& frame);
  Bounds searchMove(const Move& move, size_t depth, bool expectSuccess);
  bool recordMove(const Move& move, Bounds value, Frame& frame);

  SharedState& shared_;
  CounterMoves counterMoves_;
  std::vector<std::unique_ptr<Frame>> frames_;
  const Deadline* deadline_ = nullptr;
  uint64_t workLimit_ = 0;
  uint64_t examined_ = 0;
  uint64_t nextPoll_ = 0;
  bool stopped_ = false;
};

}  // namespace kibitzer::dots

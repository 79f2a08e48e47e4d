#pragma once

#include <atomic>
#include <optional>
#include <vector>

#include "core/clock.h"
#include "dots/eval/model.h"
#include "dots/graph/table_key.h"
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
///
/// Small graphs are nearly all of the work, so small_search.cpp makes and orders their moves as fast as it can. Large
/// ones are few, and large_search.cpp does that plainly, for any size. The rest is the same for both.
class Search {
 public:
  explicit Search(SharedState& shared);

  /// Bounds on the value that tell whether it is at least `target`. There are none once the deadline passes, `work`
  /// more positions are examined, the threads are halted or the table is full. The table keeps what was proved by then.
  std::optional<Bounds> test(const Graph& graph, int target, const Deadline& deadline, uint64_t work);

  uint64_t examined() const { return examined_; }
  /// The log odds that the value is within `wanted`, in the model's units.
  int oddsOfValueWithin(const Graph& graph, Bounds wanted) const;

 private:
  struct Move {
    Capturable given;
    Bounds wanted;  ///< the values of the child with which the move succeeds
    int boxes;      ///< of the child
    int name;       ///< as CounterMoves names it
    uint32_t hash;  ///< of the child
    int priority;
    int odds;  ///< that it succeeds, if it was rated

    Bounds valueFor(Bounds childValue) const { return -given.worth(childValue); }
  };
  /// A node's question, and how far it is answered.
  struct Question {
    int target;
    /// Whether some move is expected to succeed. If not, all will probably be refuted, and their order matters little.
    bool expectSuccess;
    int lastMove;
    size_t depth;
    int links = 0;
    Bounds best = {};    ///< on the value of the best of the moves recorded so far
    bool rated = false;  ///< whether the moves have odds

    /// Takes in the value of a move, and returns whether the move succeeds.
    bool record(Bounds value) {
      best = {std::max(best.low, value.low), std::max(best.high, value.high)};
      return value.low >= target;
    }
    bool expectsSuccessOf(const Move& move, int failures) const;
  };

  struct SmallNode {
    SmallGraph graph;
    SmallLabels labels;
    bool hasKey;  ///< writing one is costly, so it waits until it is needed
    SmallKey key;
  };
  struct SmallMove : Move {
    SmallNode* child;
    Bounds known;  ///< of the child
  };
  /// The moves at one depth that need a search. It is kept on the heap, since it holds every child.
  struct SmallFrame {
    FixedVector<SmallMove, SmallGraph::kMaxMoves> moves;
    std::array<SmallNode, SmallGraph::kMaxMoves> children;
  };
  struct LargeMove : Move {
    Cut cut;
  };

  // Each gives bounds that decide the target, unless the search was stopped. Even then they are true.
  Bounds prove(const Graph& graph, Question question);
  Bounds proveLarge(const Graph& graph, Question question);
  Bounds prove(SmallNode& node, Question question);

  // First a node's moves are looked at without a search. Each function that returns a bool says if one succeeded.
  bool prepareMoves(const SmallGraph& graph, Question& question, SmallFrame& frame);
  bool addStage(const SmallGraph& graph, uint64_t links, bool openings, Question& question, SmallFrame& frame);
  bool addMove(const SmallGraph& graph, int cut, Question& question, SmallFrame& frame);
  void rateMoves(Question& question, SmallFrame& frame) const;
  bool prepareMoves(const Graph& graph, Question& question, std::vector<LargeMove>& moves);

  // Then those that are left are searched. These are in search_steps.h.
  template <class Answer>
  Bounds proveUnlessKnown(const TableLookup& key, Bounds known, int boxes, Question& question, Answer answer);
  template <class AnyMove, class SearchOne>
  bool searchMoves(std::span<AnyMove> moves, Question& question, SearchOne searchOne);
  template <class Child>
  Bounds searchMove(const Move& move, Child& child, size_t depth, bool expectSuccess);
  bool recordMove(const Move& move, Bounds value, Question& question);
  bool mustStop();
  void poll();

  /// The odds that the value is at least a target, for each of two.
  std::array<int, 2> oddsOfAtLeast(const Graph& graph, std::array<int, 2> targets) const;
  std::array<int, 2> oddsOfAtLeast(const SmallNode& node, std::array<int, 2> targets) const;
  int valueOfChains(PackedChains chains);

  SharedState& shared_;
  TranspositionTable::Cursor cursor_;
  CounterMoves counterMoves_;
  std::vector<std::unique_ptr<SmallFrame>> frames_;
  /// Codes of independent chains with their values, by a hash of the code.
  std::array<std::pair<uint32_t, int>, 1024> chainValues_{};
  const Deadline* deadline_ = nullptr;
  uint64_t workLimit_ = 0;
  uint64_t examined_ = 0;
  uint64_t nextPoll_ = 0;
  bool stopped_ = false;
};

}  // namespace kibitzer::dots

#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>

#include "dots/graph/small_graph.h"

namespace kibitzer::dots {

/// The counter-move heuristic: which reply has refuted which move. A proof that always answers a move in the same way
/// meets the same positions whatever the order of the opponent's moves, and so is far smaller than one that picks each
/// answer afresh.
class CounterMoves {
 public:
  /// A number below kNames for a move, which stays the same while the rest of the graph changes.
  static int nameOf(const Graph& graph, Cut cut) {
    return cut.kind == Cut::Link ? graph.linkOf(cut).name : kLinkNames + cut.kind;
  }
  static int nameOf(const SmallGraph& graph, int move) {
    return move < SmallGraph::ShortChain ? graph.name[move]
                                         : kLinkNames + Cut::ShortChain + move - SmallGraph::ShortChain;
  }
  static constexpr int kNoMove = kLinkNames;

  /// A reply counts for more in a graph of many links, where more depends on it.
  void credit(int move, int reply, int links) {
    const auto weight = static_cast<float>(uint64_t{1} << std::min(links / 2, 40));
    Row& row = rows_[move];
    row.weights[reply] = row.weights[reply] + weight;
    row.total = row.total + weight;
    row.latest = reply;
  }
  int latest(int move) const { return rows_[move].latest; }
  /// What to add to the priority of a reply.
  int bonus(int move, int reply) const {
    constexpr float kForTheOnlyReply = 5000;
    constexpr int kForTheLatest = 300;
    const Row& row = rows_[move];
    return static_cast<int>(std::min(kForTheOnlyReply, kForTheOnlyReply * row.weights[reply] / row.total)) +
           (row.latest == reply ? kForTheLatest : 0);
  }
  void clear() {
    for (Row& row : rows_) {
      row.total = 1;
      row.latest = kNoMove;
      for (auto& weight : row.weights) weight = 0;
    }
  }

 private:
  static constexpr int kNames = kLinkNames + 4;

  /// Any thread may write it. An update that is lost only changes the order of moves.
  template <class Number>
  struct Relaxed {
    std::atomic<Number> number;

    operator Number() const { return number.load(std::memory_order_relaxed); }
    Relaxed& operator=(Number value) {
      number.store(value, std::memory_order_relaxed);
      return *this;
    }
  };
  struct Row {
    Relaxed<float> total{1};
    Relaxed<int> latest{kNoMove};
    std::array<Relaxed<float>, kNames> weights{};
  };
  std::array<Row, kNames> rows_;
};

}  // namespace kibitzer::dots

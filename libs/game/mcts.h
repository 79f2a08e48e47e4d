#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/random.h"
#include "game/bot.h"

namespace kibitzer {

/// Plain Monte Carlo tree search by the rule UCT. Each round draws its own future, so it serves games with chance too.
///
/// `Rules` has the types `State` and `Move`, and the static functions `over(state)`, `turn(state)`, `moves(state)`,
/// `play(state, move, random)`, `playoutMove(state, random)`, `reward(end, seat)` from 0 to 1, and `value(end, seat)`.
template <class Rules>
class Mcts {
 public:
  using State = typename Rules::State;
  using Move = typename Rules::Move;

  struct Node {
    Move move;
    int seat = 0;  ///< who made the move
    int visits = 0;
    double rewards = 0;
    double values = 0;
    std::vector<Node> children = {};
  };

  Mcts(const State& root, uint64_t seed) : state_(root), random_(seed) {}

  /// The moves that it has tried at the root, the most visited first. There is at least one.
  std::vector<Node> search(const Effort& effort) {
    const Deadline deadline = effort.deadline();
    do playRound();
    while (!deadline.passed() && examined_ < effort.work.value_or(UINT64_MAX));
    std::ranges::stable_sort(root_, std::greater(),
                             [](const Node& node) { return std::pair(node.visits, node.rewards); });
    return std::move(root_);
  }

  uint64_t examined() const { return examined_; }

 private:
  /// The tree stops growing there, at some 60 MB.
  static constexpr int kMostNodes = 1'000'000;

  void playRound() {
    State state = state_;
    std::vector<Node*> path;
    // Selection, down to a node that is new.
    for (std::vector<Node>* children = &root_; !Rules::over(state); children = &path.back()->children) {
      Node* node = select(*children, state);
      if (node == nullptr) break;
      play(state, node->move);
      path.push_back(node);
      if (node->visits == 0) break;
    }
    // Simulation.
    while (!Rules::over(state)) play(state, Rules::playoutMove(state, random_));
    // Backpropagation.
    for (Node* node : path) {
      ++node->visits;
      node->rewards += Rules::reward(state, node->seat);
      node->values += Rules::value(state, node->seat);
    }
  }

  /// A move that has no node yet gets one, which is the expansion. Otherwise the highest upper bound is chosen.
  Node* select(std::vector<Node>& children, const State& state) {
    auto moves = Rules::moves(state);
    random_.shuffle(moves);
    std::vector<Node*> tried;
    int visits = 0;
    for (const Move& move : moves) {
      const auto child = std::ranges::find(children, move, &Node::move);
      if (child == children.end())
        return ++nodes_ > kMostNodes ? nullptr : &children.emplace_back(Node{move, Rules::turn(state)});
      tried.push_back(&*child);
      visits += child->visits;
    }
    return std::ranges::max(tried, {}, [&](const Node* node) {
      return node->rewards / node->visits + std::sqrt(2 * std::log(visits) / node->visits);
    });
  }

  void play(State& state, const Move& move) {
    Rules::play(state, move, random_);
    ++examined_;
  }

  State state_;
  Random random_;
  std::vector<Node> root_;
  int64_t nodes_ = 0;
  uint64_t examined_ = 0;
};

}  // namespace kibitzer

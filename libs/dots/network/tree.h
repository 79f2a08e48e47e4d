#pragma once

#include <deque>
#include <optional>
#include <unordered_map>

#include "dots/network/evaluator.h"
#include "dots/solver/solver.h"

namespace kibitzer::dots {

/// A position as the player who is to move sees it: boxes to take, and then a graph.
struct Situation {
  const Graph& rest;
  Capturable capturable;
  int lead;  ///< in boxes, before taking any
};

/// What a search thinks of a situation, for the player who is to move.
struct Outlook {
  float chance = 0;  ///< of winning, with a tie as half
  float margin = 0;  ///< final
  uint32_t visits = 0;
  bool decided = false;  ///< whether the search has seen the result through to the end

  Outlook forOpponent() const { return {1 - chance, -margin, visits, decided}; }
};

/// A Monte Carlo tree search by the rule PUCT. The network values its leaves and rates their moves, and the solver
/// values small graphs. Situations that come about in several ways share a node. They are recognised by a hash alone,
/// so nothing that this search finds is a proof.
class Tree {
 public:
  using NodeId = uint32_t;

  struct Edge {
    Cut cut;  ///< of no meaning where the choice is whether to decline
    float prior;
    uint32_t visits;
    NodeId child;  ///< kNoNode until it is visited
  };
  static constexpr NodeId kNoNode = 0;

  /// `boxes` is the number that are left, which says what a box of margin is worth beside the chance of winning.
  /// After the deadline the solver is asked no more.
  Tree(const Network& network, Nimstring& nimstring, Solver& solver, size_t bytes, int boxes,
       Deadline deadline = {std::nullopt, nullptr});

  /// The situation's node, which is made if need be.
  NodeId add(const Situation& situation);
  std::optional<NodeId> find(const Situation& situation) const;
  /// Goes down from a node to add one more. Returns false if the node is decided or the memory is used up.
  bool visit(NodeId root);

  Outlook outlook(NodeId node) const { return nodes_[node].outlook; }
  /// What the search maximises: the chance, and a little for the margin.
  float utility(const Outlook& outlook) const { return outlook.chance + worthOfABox_ * outlook.margin; }
  /// The positions that the network has rated and the solver has examined.
  uint64_t examined() const { return edges_.size() + solver_.examined() - solverStart_; }

  // For training, which learns from the nodes themselves.
  size_t size() const { return nodes_.size(); }
  std::span<Edge> edgesOf(NodeId node) { return {edges_.data() + nodes_[node].firstEdge, nodes_[node].edgeCount}; }
  /// Of a visited edge, for the player who makes the move.
  Outlook outlook(NodeId node, const Edge& edge) const;
  /// Whether the node's two edges are to take all and to decline.
  bool isChoice(NodeId node) const { return nodes_[node].declinable > 0; }
  int leadOf(NodeId node) const { return nodes_[node].lead; }
  /// The graph that the node's cuts refer to. It lasts until the next call of any function that is not const.
  const Graph& graphOf(NodeId node);

 private:
  /// How to make a node's graph again: by a cut in the parent's, or from a list for a node without a parent.
  struct Origin {
    NodeId parent;
    union {
      Cut cut;
      uint32_t source;
    };
  };
  struct Node {
    Outlook outlook;
    Outlook own;  ///< the network's
    Origin origin;
    uint32_t firstEdge;
    uint16_t edgeCount;
    int16_t lead;  ///< with all that is capturable taken
    uint8_t declinable;
  };

  NodeId nodeFor(uint64_t hash, int lead, int declinable, Origin origin);
  void valueLeaf(uint64_t hash, Node& node);
  void descend(NodeId node);
  uint32_t select(NodeId node) const;
  void update(NodeId node);
  std::span<const Edge> edgesOf(const Node& node) const { return {edges_.data() + node.firstEdge, node.edgeCount}; }

  Evaluator evaluator_;
  Solver& solver_;
  uint64_t solverStart_;
  Deadline deadline_;
  size_t bytes_;
  float worthOfABox_;
  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  std::unordered_map<uint64_t, NodeId> byHash_;
  std::deque<Graph> sources_;
  Graph graph_;                        ///< the one being worked on
  std::optional<uint64_t> evaluated_;  ///< the hash of the evaluator's graph
};

}  // namespace kibitzer::dots

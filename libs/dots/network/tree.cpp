#include "dots/network/tree.h"

#include <cmath>

#include "core/random.h"
#include "dots/graph/key.h"

namespace kibitzer::dots {
namespace {

constexpr float kExploration = 1.4F;
/// A move that has not been tried is taken to be this much worse than its position.
constexpr float kDoubtOfUntried = 0.1F;
/// Graphs this small are solved in about the time that the network would take.
constexpr int kMostLinksToSolve = 11;
/// What winning every box adds to the utility of a win.
constexpr float kWorthOfAllBoxes = 0.25F;

}  // namespace

Tree::Tree(const Network& network, Nimstring& nimstring, Solver& solver, size_t bytes, int boxes, Deadline deadline)
    : evaluator_(network, nimstring),
      solver_(solver),
      solverStart_(solver.examined()),
      deadline_(deadline),
      bytes_(bytes),
      worthOfABox_(kWorthOfAllBoxes / static_cast<float>(boxes + 1)),
      nodes_(1) {}

std::optional<Tree::NodeId> Tree::find(const Situation& situation) const {
  const auto& [rest, capturable, lead] = situation;
  const auto found = byHash_.find(deriveSeed(hashOf(rest), lead + capturable.boxes, capturable.declinable));
  return found == byHash_.end() ? std::nullopt : std::optional(found->second);
}

Tree::NodeId Tree::add(const Situation& situation) {
  if (const auto node = find(situation)) return *node;
  const auto& [rest, capturable, lead] = situation;
  graph_ = sources_.emplace_back(rest);
  return nodeFor(hashOf(rest), lead + capturable.boxes, capturable.declinable,
                 {kNoNode, {.source = static_cast<uint32_t>(sources_.size() - 1)}});
}

/// The node of the graph that is being worked on.
Tree::NodeId Tree::nodeFor(uint64_t hash, int lead, int declinable, Origin origin) {
  const auto id = static_cast<NodeId>(nodes_.size());
  const auto [place, isNew] = byHash_.try_emplace(deriveSeed(hash, lead, declinable), id);
  if (!isNew) return place->second;
  nodes_.push_back({{}, {}, origin, 0, 0, static_cast<int16_t>(lead), static_cast<uint8_t>(declinable)});
  if (declinable == 0) {
    valueLeaf(hash, nodes_[id]);
    return id;
  }
  const NodeId taken = nodeFor(hash, lead, 0, origin);
  const NodeId declined = nodeFor(hash, 2 * declinable - lead, 0, origin);
  nodes_[id].firstEdge = static_cast<uint32_t>(edges_.size());
  nodes_[id].edgeCount = 2;
  for (const NodeId child : {taken, declined}) edges_.push_back({{}, 0.5F, 0, child});
  update(id);
  return id;
}

void Tree::valueLeaf(uint64_t hash, Node& node) {
  const Graph& graph = graph_;
  const Bounds value =
      graph.links() <= kMostLinksToSolve ? solver_.value(graph, {deadline_}) : graph.boundsByCounting();
  if (value.exact()) {
    const int margin = node.lead + value.low;
    node.outlook = {chanceOf(margin), static_cast<float>(margin), 1, true};
    return;
  }
  if (std::exchange(evaluated_, hash) != hash) evaluator_.evaluate(graph);
  node.outlook = node.own = {evaluator_.chance(node.lead), static_cast<float>(node.lead) + evaluator_.value(), 1};
  std::vector<float> priors(evaluator_.moveLogits().begin(), evaluator_.moveLogits().end());
  learning::softmax(priors);
  node.firstEdge = static_cast<uint32_t>(edges_.size());
  graph.forEachCut([&](Cut cut) { edges_.push_back({cut, priors[node.edgeCount++], 0, kNoNode}); });
}

const Graph& Tree::graphOf(NodeId node) {
  const Origin origin = nodes_[node].origin;
  if (origin.parent == kNoNode) return graph_ = sources_[origin.source];
  graphOf(origin.parent);
  graph_.play(origin.cut);
  return graph_;
}

Outlook Tree::outlook(NodeId node, const Edge& edge) const {
  const bool keepsTurn = isChoice(node) && &edge == &edges_[nodes_[node].firstEdge];
  return keepsTurn ? nodes_[edge.child].outlook : nodes_[edge.child].outlook.forOpponent();
}

bool Tree::visit(NodeId root) {
  // A list that grows needs room for itself twice over.
  constexpr size_t kBytesToFindANode = 48;
  const size_t used = 2 * (nodes_.size() * sizeof(Node) + edges_.size() * sizeof(Edge));
  if (nodes_[root].outlook.decided || used + kBytesToFindANode * nodes_.size() > bytes_) return false;
  descend(root);
  return true;
}

void Tree::descend(NodeId node) {
  const uint32_t chosen = select(node);
  const Edge edge = edges_[chosen];
  if (edge.child == kNoNode) {
    graphOf(node);
    const Capturable given = graph_.play(edge.cut);
    const NodeId child = nodeFor(hashOf(graph_), given.boxes - nodes_[node].lead, given.declinable, {node, {edge.cut}});
    edges_[chosen].child = child;
  } else if (const Outlook& below = nodes_[edge.child].outlook; !below.decided && below.visits <= edge.visits) {
    descend(edge.child);  // otherwise visits by another way have taught the child more than this node has heard
  }
  ++edges_[chosen].visits;
  update(node);
}

uint32_t Tree::select(NodeId node) const {
  const Node& from = nodes_[node];
  const float exploration = kExploration * std::sqrt(static_cast<float>(from.outlook.visits));
  const float untried = utility(from.outlook) - kDoubtOfUntried;
  const Edge* best = nullptr;
  float bestMerit = 0;
  for (const Edge& edge : edgesOf(from)) {
    float merit = untried;
    if (edge.child != kNoNode) {
      const Outlook seen = outlook(node, edge);
      // A move that is decided and does not win has nothing to teach, unless it is the tie to fall back on.
      merit = seen.decided && seen.chance == 0 ? -2 : utility(seen);
    }
    if (merit > -2) merit += exploration * edge.prior / static_cast<float>(1 + edge.visits);
    if (best != nullptr && merit <= bestMerit) continue;
    best = &edge;
    bestMerit = merit;
  }
  return static_cast<uint32_t>(best - edges_.data());
}

/// A node is worth the mean of its own estimate and of its moves, by their visits. A decided node is worth its best
/// move, and so is a choice between taking and declining.
void Tree::update(NodeId node) {
  Node& own = nodes_[node];
  std::optional<Outlook> best;
  bool allDecided = true;
  uint32_t visits = 1;
  float weights = 1;
  Outlook sum = own.own;
  for (const Edge& edge : edgesOf(own)) {
    const bool tried = edge.child != kNoNode;
    const Outlook seen = tried ? outlook(node, edge) : Outlook{};
    allDecided &= seen.decided;
    if (!tried) continue;
    const auto rank = [&](const Outlook& of) { return std::pair(of.decided && of.chance == 1, utility(of)); };
    if (!best || rank(seen) > rank(*best)) best = seen;
    visits += edge.visits;
    // A move that is decided and lost is not played again, however often it was tried.
    const auto weight = static_cast<float>(seen.decided && seen.chance == 0 ? 1 : edge.visits);
    weights += weight;
    sum.chance += weight * seen.chance;
    sum.margin += weight * seen.margin;
  }
  const bool decided = allDecided || (best->decided && best->chance == 1);
  own.outlook = decided || isChoice(node) ? *best : Outlook{sum.chance / weights, sum.margin / weights};
  own.outlook.visits = visits;
  own.outlook.decided = decided;
}

}  // namespace kibitzer::dots

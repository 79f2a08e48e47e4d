#include "dots/engine/tree_search.h"

#include <cmath>

#include "core/cpu.h"

namespace kibitzer::dots {
namespace {

constexpr float kExploration = 1.0F;
/// Graphs this small are proved in about the time that a few visits would take.
constexpr int kMostLinksToProve = 9;

float chanceOf(int odds) { return 1 / (1 + std::exp(-static_cast<float>(odds) / Model::kOne)); }

/// A move in a tree whose every node asks whether the mover's margin reaches a target.
struct Edge {
  Cut cut;
  int16_t target;       ///< of the node below
  bool wantsYes;        ///< whether the move succeeds if that node's answer is yes
  bool proved = false;  ///< `chance` is 0 or 1 for good
  uint8_t childCount = 0;
  uint32_t firstChild = 0;
  uint32_t visits = 0;
  float chance = 0;  ///< of success, for the player who makes the move
  float prior = 0;
};

/// The move that needs `rest` to be worth `wanted`. If it can fail in two ways, only the likelier is followed.
Edge edgeTo(const Model& model, const Graph& rest, Bounds wanted, Cut cut) {
  Edge edge{cut, static_cast<int16_t>(wanted.high + 2), false};
  const Bounds known = rest.junctions == 0 ? Bounds{} + rest.independent.value() : Bounds{-rest.boxes(), rest.boxes()};
  if (wanted.low > wanted.high || apart(known, wanted) || within(known, wanted)) {
    edge.proved = true;
    edge.chance = within(known, wanted) ? 1 : 0;
    return edge;
  }
  const Model::Opinion opinion(model, rest);
  int odds = -opinion.oddsOfAtLeast(edge.target);
  if (const int other = opinion.oddsOfAtLeast(wanted.low); wanted.low > known.low && other < odds) {
    odds = other;
    edge.target = static_cast<int16_t>(wanted.low);
    edge.wantsYes = true;
  }
  edge.chance = chanceOf(odds);
  return edge;
}

void setPriors(std::span<Edge> edges) {
  float total = 1e-9F;
  for (Edge& edge : edges) total += edge.prior = edge.proved ? 0 : edge.chance + 0.02F;
  for (Edge& edge : edges) edge.prior /= total;
}

/// The edge to visit next: one that is settled in the mover's favour, or null if all are settled against.
Edge* select(std::span<Edge> edges, uint32_t visits) {
  const float urge = kExploration * std::sqrt(static_cast<float>(visits) + 1);
  Edge* best = nullptr;
  float bestMerit = -1;
  for (Edge& edge : edges) {
    if (edge.proved && edge.chance > 0) return &edge;
    const float merit = edge.chance + urge * edge.prior / static_cast<float>(1 + edge.visits);
    if (edge.proved || merit <= bestMerit) continue;
    best = &edge;
    bestMerit = merit;
  }
  return best;
}

class Tree {
 public:
  Tree(Solver& solver, const Limit& limit, size_t bytes)
      : solver_(solver),
        limit_(limit),
        capacity_(bytes / sizeof(Edge)),
        memory_(bytes + 1),
        solverStart_(solver.examined()) {}

  uint64_t examined() const { return size_ + visits_ + solver_.examined() - solverStart_; }
  bool mustStop() const { return size_ + 4 * kLanes > capacity_ || limit_.reached(examined()); }

  /// Goes down from an edge that has just led to `graph`, and returns the chance that it found for the edge.
  float visit(Edge& edge, Graph& graph) {
    ++visits_;
    const float yes = edge.childCount == 0 ? expand(edge, graph) : descend(edge, graph);
    const float chance = edge.wantsYes ? yes : 1 - yes;
    ++edge.visits;
    edge.chance = edge.proved ? chance : edge.chance + (chance - edge.chance) / static_cast<float>(edge.visits + 1);
    return chance;
  }

 private:
  std::span<Edge> childrenOf(const Edge& edge) const { return {memory_.as<Edge>() + edge.firstChild, edge.childCount}; }

  float descend(Edge& edge, Graph& graph) {
    Edge* next = select(childrenOf(edge), edge.visits);
    edge.proved = next == nullptr || next->proved;
    if (edge.proved) return next == nullptr ? 0 : 1;
    graph.play(next->cut);
    const float chance = visit(*next, graph);
    edge.proved = next->proved && chance > 0;
    // One move that is proved to fail says little about the others.
    if (next->proved && !edge.proved) return bestChance(edge);
    return chance;
  }

  float expand(Edge& edge, Graph& graph) {
    if (graph.links <= kMostLinksToProve) {
      if (const auto proved = solver_.test(graph, edge.target, {limit_.deadline})) {
        edge.proved = true;
        return proved->low >= edge.target ? 1 : 0;
      }
    }
    edge.firstChild = static_cast<uint32_t>(size_);
    withBestCpu([&] { addChildren(graph, edge.target); });
    edge.childCount = static_cast<uint8_t>(size_ - edge.firstChild);
    setPriors(childrenOf(edge));
    // The best of many guesses is too hopeful, so the model's view of the graph itself has an equal say.
    return (bestChance(edge) + (edge.wantsYes ? edge.chance : 1 - edge.chance)) / 2;
  }

  void addChildren(const Graph& graph, int target) {
    FixedVector<Cut, 4 * kLanes> cuts;
    graph.forEachCut([&](Cut cut) { cuts.push_back(cut); });
    for (const Cut cut : cuts) {
      Graph child = graph;
      const Capturable capturable = child.play(cut);
      memory_.as<Edge>()[size_++] = edgeTo(solver_.model(), child, capturable.restHolding(-target, child.boxes()), cut);
    }
  }

  float bestChance(const Edge& edge) const { return std::ranges::max(childrenOf(edge), {}, &Edge::chance).chance; }

  Solver& solver_;
  const Limit& limit_;
  size_t capacity_;
  ZeroedMemory memory_;
  size_t size_ = 0;
  uint64_t visits_ = 0;
  uint64_t solverStart_;
};

Edge rootEdge(const Analysis& analysis, const Analysis::Option& option, int target, const Model& model) {
  Edge edge = edgeTo(model, analysis.rests()[option.rest].graph, analysis.holding(option, target), {});
  if (option.keepsTurn) {
    edge.wantsYes = !edge.wantsYes;
    edge.chance = 1 - edge.chance;
  }
  if (const Bounds known = analysis.bounds(option); known.low >= target || known.high < target) {
    edge.proved = true;
    edge.chance = known.low >= target ? 1 : 0;
  }
  return edge;
}

/// A win; or, where that is all but decided, the nearest margin that is still in doubt.
int chooseTarget(const Analysis& analysis, const Model& model) {
  const auto bestChance = [&](int target) {
    float best = 0;
    for (const auto& option : analysis.options()) {
      if (option.sensible) best = std::max(best, rootEdge(analysis, option, target, model).chance);
    }
    return best;
  };
  const Bounds value = analysis.value();
  int target = std::clamp(2 - (value.low & 1), std::min(value.low + 2, value.high), value.high);
  if (value.low > 0) {
    while (target < value.high && bestChance(target + 2) > 0.5F) target += 2;
  }
  while (target > value.low + 2 && bestChance(target) < 0.03F) target -= 2;
  return target;
}

}  // namespace

std::vector<float> estimateByTreeSearch(const Analysis& analysis, Solver& solver, const Limit& limit, size_t bytes,
                                        Budget& budget) {
  const int target = chooseTarget(analysis, solver.model());
  const auto& options = analysis.options();
  // Lines that lead to the same question share an edge.
  std::vector<Edge> edges;
  std::vector<int> rests;
  std::vector<size_t> edgeOf;
  for (const auto& option : options) {
    if (!option.sensible) break;
    const Edge edge = rootEdge(analysis, option, target, solver.model());
    size_t index = 0;
    while (index < edges.size() && (rests[index] != option.rest || edges[index].target != edge.target ||
                                    edges[index].wantsYes != edge.wantsYes || edges[index].chance != edge.chance)) {
      ++index;
    }
    edgeOf.push_back(index);
    if (index < edges.size()) continue;
    edges.push_back(edge);
    rests.push_back(option.rest);
  }
  setPriors(edges);

  Tree tree(solver, limit, bytes);
  for (uint32_t visits = 0; !tree.mustStop(); ++visits) {
    Edge* edge = select(edges, visits);
    if (edge == nullptr || edge->proved) break;
    Graph graph = analysis.rests()[rests[edge - edges.data()]].graph;
    tree.visit(*edge, graph);
  }
  budget.spend(tree.examined());

  // A chance becomes a margin on the scale of what control is worth: about a tenth of the boxes left.
  const float spread = std::max(1.0F, static_cast<float>(analysis.rests().front().graph.boxes()) / 10);
  std::vector<float> estimates;
  for (const size_t index : edgeOf) {
    const Edge& edge = edges[index];
    const float doubt = edge.proved ? 0 : 0.5F / std::sqrt(static_cast<float>(edge.visits) + 1);
    const float margin = static_cast<float>(target - 1) + spread * (2 * edge.chance * (1 - doubt) - 1);
    // Lines that are given up for lost are told apart by the model's margin.
    const bool lost = edge.chance < 0.01F;
    estimates.push_back(lost ? std::min(margin, analysis.estimate(options[estimates.size()])) : margin);
  }
  const float best = std::ranges::max(estimates);
  for (size_t index = estimates.size(); index < options.size(); ++index) {
    // No other line is better than the sensible one that leads to the same rest.
    const auto twin = std::ranges::find(options, options[index].rest, &Analysis::Option::rest) - options.begin();
    const float ceiling = twin < std::ssize(edgeOf) ? estimates[twin] : best;
    const float loss =
        analysis.estimate(options[twin < std::ssize(edgeOf) ? twin : 0]) - analysis.estimate(options[index]);
    estimates.push_back(ceiling - std::max(0.0F, loss));
  }
  return estimates;
}

}  // namespace kibitzer::dots

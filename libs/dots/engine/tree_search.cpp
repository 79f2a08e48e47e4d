#include "dots/engine/tree_search.h"

#include <cassert>
#include <cmath>

#include "core/cpu.h"
#include "platform/zeroed_memory.h"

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
  const Bounds known = rest.boundsWithoutSearch();
  if (wanted.empty() || disjoint(known, wanted) || within(known, wanted)) {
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

/// The edge to visit next: one that is proved to succeed, or null if all are proved to fail.
Edge* select(std::span<Edge> edges, uint32_t visits) {
  const float exploration = kExploration * std::sqrt(static_cast<float>(visits) + 1);
  Edge* best = nullptr;
  float bestMerit = -1;
  for (Edge& edge : edges) {
    if (edge.proved && edge.chance > 0) return &edge;
    const float merit = edge.chance + exploration * edge.prior / static_cast<float>(1 + edge.visits);
    if (edge.proved || merit <= bestMerit) continue;
    best = &edge;
    bestMerit = merit;
  }
  return best;
}

class Tree {
 public:
  Tree(const SearchTools& tools, const Limit& limit)
      : model_(tools.model),
        solver_(tools.solver),
        limit_(limit),
        capacity_(tools.treeBytes / sizeof(Edge)),
        memory_(tools.treeBytes + 1),
        solverStart_(solver_.examined()) {}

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
      if (const auto bounds = solver_.test(graph, edge.target, {limit_.deadline})) {
        edge.proved = true;
        return bounds->low >= edge.target ? 1 : 0;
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
    assert(size_ + cuts.size() <= capacity_);
    for (const Cut cut : cuts) {
      Graph child = graph;
      const Capturable capturable = child.play(cut);
      memory_.as<Edge>()[size_++] = edgeTo(model_, child, capturable.restValuesAtMost(-target, child.boxes()), cut);
    }
  }

  float bestChance(const Edge& edge) const { return std::ranges::max(childrenOf(edge), {}, &Edge::chance).chance; }

  const Model& model_;
  Solver& solver_;
  const Limit& limit_;
  size_t capacity_;
  platform::ZeroedMemory memory_;
  size_t size_ = 0;
  uint64_t visits_ = 0;
  uint64_t solverStart_;
};

Edge rootEdge(const Analysis& analysis, const Analysis::Option& option, int target, const Model& model) {
  Edge edge = edgeTo(model, analysis.restOf(option).graph, analysis.restValuesAgainstTaker(option, target), {});
  if (option.keepsTurn) {
    edge.wantsYes = !edge.wantsYes;
    edge.chance = 1 - edge.chance;
  }
  if (const Bounds known = analysis.bounds(option); known.decide(target)) {
    edge.proved = true;
    edge.chance = known.low >= target ? 1 : 0;
  }
  return edge;
}

/// A win; or, where that is all but decided, the nearest margin that is still in doubt.
int chooseTarget(const Analysis& analysis, const Model& model) {
  const auto bestChance = [&](int target) {
    float best = 0;
    for (const auto& option : analysis.sensibleOptions()) {
      best = std::max(best, rootEdge(analysis, option, target, model).chance);
    }
    return best;
  };
  const Bounds value = analysis.value();
  int target = std::clamp(roundUpToParity(1, value.low), std::min(value.low + 2, value.high), value.high);
  if (value.low > 0) {
    while (target < value.high && bestChance(target + 2) > 0.5F) target += 2;
  }
  while (target > value.low + 2 && bestChance(target) < 0.03F) target -= 2;
  return target;
}

/// The first level of the tree. Lines that ask the same question of the same rest share an edge.
struct Root {
  std::vector<Edge> edges;
  std::vector<const Analysis::Option*> options;  ///< the first of each edge
  std::vector<size_t> edgeOf;                    ///< for each sensible option

  Root(const Analysis& analysis, int target, const Model& model) {
    for (const auto& option : analysis.sensibleOptions()) {
      edgeOf.push_back(findOrAdd(rootEdge(analysis, option, target, model), option));
    }
    setPriors(edges);
  }

  size_t findOrAdd(const Edge& edge, const Analysis::Option& option) {
    const auto question = [](const Edge& of) { return std::tuple(of.target, of.wantsYes, of.chance); };
    for (size_t index = 0; index < edges.size(); ++index) {
      if (options[index]->rest == option.rest && question(edges[index]) == question(edge)) return index;
    }
    edges.push_back(edge);
    options.push_back(&option);
    return edges.size() - 1;
  }
};

/// Turns an edge's chance of reaching the target into a margin.
float marginOf(const Edge& edge, int target, const Analysis& analysis, const Analysis::Option& option) {
  // The scale is what control is worth: about a tenth of the boxes left.
  const float spread = std::max(1.0F, static_cast<float>(analysis.graph().boxes()) / 10);
  const float doubt = edge.proved ? 0 : 0.5F / std::sqrt(static_cast<float>(edge.visits) + 1);
  const float margin = static_cast<float>(target - 1) + spread * (2 * edge.chance * (1 - doubt) - 1);
  // Lines that are given up for lost are told apart by the solver's guess.
  return edge.chance < 0.01F ? std::min(margin, analysis.estimate(option)) : margin;
}

/// Adds the options that are not sensible. None is better than the sensible one that leads to the same rest or, if
/// there is none such, than the best.
void addOtherLines(const Analysis& analysis, std::vector<float>& estimates) {
  const auto sensible = analysis.sensibleOptions();
  const float best = std::ranges::max(estimates);
  for (const auto& option : std::span(analysis.options()).subspan(sensible.size())) {
    const auto twin = std::ranges::find(sensible, option.rest, &Analysis::Option::rest);
    const bool hasTwin = twin != sensible.end();
    const float loss = analysis.estimate(hasTwin ? *twin : sensible.front()) - analysis.estimate(option);
    estimates.push_back((hasTwin ? estimates[twin - sensible.begin()] : best) - std::max(0.0F, loss));
  }
}

}  // namespace

std::vector<float> estimateByTreeSearch(const Analysis& analysis, const SearchTools& tools, double part,
                                        Budget& budget) {
  const Limit limit = budget.share(part);
  const int target = chooseTarget(analysis, tools.model);
  Root root(analysis, target, tools.model);
  Tree tree(tools, limit);
  for (uint32_t visits = 0; !tree.mustStop(); ++visits) {
    Edge* edge = select(root.edges, visits);
    if (edge == nullptr || edge->proved) break;
    Graph graph = analysis.restOf(*root.options[edge - root.edges.data()]).graph;
    tree.visit(*edge, graph);
  }
  budget.spend(tree.examined());

  std::vector<float> estimates;
  for (size_t index = 0; index < root.edgeOf.size(); ++index) {
    estimates.push_back(marginOf(root.edges[root.edgeOf[index]], target, analysis, analysis.options()[index]));
  }
  addOtherLines(analysis, estimates);
  return estimates;
}

}  // namespace kibitzer::dots

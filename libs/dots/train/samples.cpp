#include "dots/train/samples.h"

#include <cmath>
#include <unordered_set>

#include "core/random.h"
#include "dots/graph/choices.h"
#include "dots/graph/from_board.h"
#include "dots/graph/key.h"

namespace kibitzer::dots {
namespace {

constexpr std::array<Grid, 12> kGrids{
    {{4, 4}, {4, 4}, {3, 5}, {4, 5}, {5, 5}, {5, 5}, {5, 5}, {5, 5}, {5, 5}, {5, 6}, {6, 6}, {7, 7}}};
/// Neighbours of a solved graph are cheap to solve, since the table already holds most of what follows them.
constexpr int kNeighbours = 3;
constexpr uint64_t kWorkForAValue = 10'000;
constexpr int kLinksAlwaysKept = 18;

Graph randomStart(Random& random) {
  Board board(kGrids[random.below(kGrids.size())], 2);
  while (graphOf(board).junctions() > kMostJunctionsInAPart) {
    board.play(greedyLine(board, random));
    takeAll(board);
  }
  return graphOf(board);
}

/// After a random move; each box that a move gives away makes it less likely.
Graph randomChild(const Graph& graph, double generosity, Random& random) {
  Graph chosen = graph;
  double total = 0;
  graph.forEachChild([&](const Graph& child, Capturable given) {
    const double weight = given.boxes == 0 ? 1 : generosity / (given.boxes * given.boxes);
    total += weight;
    if (random.unit() * total < weight) chosen = child;
  });
  return chosen;
}

/// The graphs of a random game, last first.
std::vector<Graph> randomGame(double generosity, Random& random) {
  std::vector<Graph> path;
  for (Graph graph = randomStart(random); graph.junctions() > 0; graph = randomChild(graph, generosity, random)) {
    path.push_back(graph);
  }
  std::ranges::reverse(path);
  return path;
}

void addValues(const SampleSettings& settings, Solver& solver, const TakeSample& take) {
  std::unordered_set<uint64_t> seen;
  const auto add = [&](const Graph& graph) {
    if (graph.junctions() == 0 || !seen.insert(hashOf(graph)).second) return true;
    const Bounds value = solver.value(graph, {.examined = solver.examined() + kWorkForAValue});
    if (value.exact() && SmallGraph::fits(graph)) take({graph, value, true});
    return value.exact();
  };
  for (int game = 0; game < settings.games; ++game) {
    Random random(deriveSeed(settings.seed, game));
    for (const Graph& graph : randomGame(random.unit() / 2, random)) {
      if (!add(graph)) break;
      for (int neighbour = 0; neighbour < kNeighbours; ++neighbour) add(randomChild(graph, 1, random));
    }
  }
}

void addProofs(const SampleSettings& settings, Solver& solver, const TakeSample& take) {
  for (int search = 0; search < settings.searches; ++search) {
    Random random(deriveSeed(settings.seed, search, 1));
    solver.clear();
    const Limit limit{.examined = solver.examined() + settings.work};
    const int leastLinks = 24 + random.below(10);
    for (const Graph& graph : randomGame(random.unit() / 10, random)) {
      if (graph.links() >= leastLinks && !solver.value(graph, limit).exact()) break;
    }
    solver.forEachProof([&](const Graph& graph, Bounds bounds) {
      // Small graphs are many and alike, and a wrong guess in one costs little.
      if (SmallGraph::fits(graph) && random.unit() < std::exp2((graph.links() - kLinksAlwaysKept) / 3.0))
        take({graph, bounds, false});
    });
  }
}

}  // namespace

void makeSamples(const SampleSettings& settings, Solver& solver, const TakeSample& take) {
  addValues(settings, solver, take);
  addProofs(settings, solver, take);
}

}  // namespace kibitzer::dots

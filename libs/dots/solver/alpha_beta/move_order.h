#pragma once

#include "core/cpu.h"
#include "dots/eval/model.h"

// A move succeeds if the value of the graph that it leads to is within `wanted`. Moves are tried in falling order of
// their odds less their cost, both in the units of the model's log odds.
namespace kibitzer::dots {

/// After a move that can be declined, the value may have to be proved high enough as well as low enough.
inline bool needsTwoProofs(int boxes, Bounds wanted) { return wanted.low > -boxes; }

/// The odds that the value is at least a target, for each of two.
template <class AnyGraph>
std::array<int, 2> oddsFromModel(const Model& model, const AnyGraph& graph, std::array<int, 2> targets) {
  return withBestCpu([&] {
    const Model::Opinion opinion(model, graph);
    return std::array{opinion.oddsOfAtLeast(targets[0]), opinion.oddsOfAtLeast(targets[1])};
  });
}

/// From the odds that the value is at least `wanted.low`, and that it is above `wanted.high`.
inline int oddsOfSuccess(int highEnough, int tooHigh, int boxes, Bounds wanted) {
  return needsTwoProofs(boxes, wanted) ? std::min(highEnough, -tooHigh) : -tooHigh;
}

/// What makes a graph costly to prove.
struct Shape {
  int links = 0;
  int innerEnds = 0;  ///< links between junctions keep a graph in one piece, which multiplies its positions
  int longEnds = 0;   ///< long links are seldom opened, so they add little
  bool shortChains = false;
  int boxes = 0;

  explicit Shape(const SmallGraph& graph)
      : links(graph.links),
        innerEnds(countBits(bySlot([&](int slot) { return graph.farJunctions(slot) < SmallGraph::kBorder; }).bits())),
        longEnds(countBits(bySlot([&](int slot) { return graph.lengths(slot) > kLongChain - 1; }).bits())),
        shortChains(graph.independent.shortChains() != 0),
        boxes(graph.boxes) {}
  explicit Shape(const Graph& graph)
      : links(graph.links()), shortChains(graph.independent.shortChains() != 0), boxes(graph.boxes()) {
    graph.forEachJunction([&](int junction) {
      for (const Graph::Link& link : graph.linksOf(junction)) {
        innerEnds += link.to != Graph::kBorder ? 1 : 0;
        longEnds += link.isLong() ? 1 : 0;
      }
    });
  }
};

/// The weights are tuned on the number of positions examined in random middle games.
inline int costOfProof(const Shape& shape, Bounds wanted) {
  constexpr int kPerLink = 370;
  constexpr int kPerInnerEnd = 300;
  constexpr int kPerLongEnd = 150;
  constexpr int kForShortChains = 300;
  constexpr int kForTwoProofs = 400;

  return kPerLink * shape.links + kPerInnerEnd * shape.innerEnds - kPerLongEnd * shape.longEnds +
         (shape.shortChains ? kForShortChains : 0) + (needsTwoProofs(shape.boxes, wanted) ? kForTwoProofs : 0);
}

/// For graphs too small to be worth the model's time: the move that gives away least, and then the smaller graph.
inline int priorityWithoutModel(Capturable given, int linksLeft) { return -4 * given.boxes - linksLeft; }

}  // namespace kibitzer::dots

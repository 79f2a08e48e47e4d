#pragma once

#include "dots/eval/model.h"
#include "dots/graph/lanes.h"

// A move succeeds if the value of the graph that it leads to is within `wanted`. Moves are tried in falling order of
// their odds less their cost, both in the units of the model's log odds.
namespace kibitzer::dots {

/// After a move that can be declined, the value may have to be proved high enough as well as low enough.
inline bool needsTwoProofs(const Graph& graph, Bounds wanted) { return wanted.low > -graph.boxes(); }

inline int oddsOfValueWithin(const Model& model, const Graph& graph, Bounds wanted) {
  const Model::Opinion opinion(model, graph);
  const int lowEnough = -opinion.oddsOfAtLeast(wanted.high + 2);
  return needsTwoProofs(graph, wanted) ? std::min(lowEnough, opinion.oddsOfAtLeast(wanted.low)) : lowEnough;
}

/// Whether to prove the value high enough first: a proof that fails saves the other, so the likelier to fail leads.
inline bool likelierTooLow(const Model& model, const Graph& graph, Bounds wanted) {
  const Model::Opinion opinion(model, graph);
  return -opinion.oddsOfAtLeast(wanted.low) + Model::kOne / 2 > opinion.oddsOfAtLeast(wanted.high + 2);
}

/// Links between junctions keep a graph in one piece, which multiplies its positions.
inline int endsOfInnerLinks(const Graph& graph) {
  uint8_t ends = 0;
  KIBITZER_EACH_LANE(lane, kLanes) {
    for (const auto& far : graph.to) ends += far[lane] < Graph::kBorder ? 1 : 0;
  }
  return ends;
}

/// Long links are seldom opened, so they add little to the cost of a proof.
inline int endsOfLongLinks(const Graph& graph) {
  uint16_t ends = 0;
  KIBITZER_EACH_LANE(lane, kLanes) {
    for (const auto& lengths : graph.length) ends += lengths[lane] >= kLongChain ? 1 : 0;
  }
  return ends;
}

/// The weights are tuned on the number of positions examined in random middle games.
inline int costOfProof(const Graph& graph, Bounds wanted) {
  constexpr int kPerLink = 370;
  constexpr int kPerInnerEnd = 300;
  constexpr int kPerLongEnd = 150;
  constexpr int kForShortChains = 300;
  constexpr int kForTwoProofs = 400;

  return kPerLink * graph.links + kPerInnerEnd * endsOfInnerLinks(graph) - kPerLongEnd * endsOfLongLinks(graph) +
         (graph.independent.shortChains() != 0 ? kForShortChains : 0) +
         (needsTwoProofs(graph, wanted) ? kForTwoProofs : 0);
}

/// For graphs too small to be worth the model's time: the move that gives away least, and then the smaller graph.
inline int priorityWithoutModel(Capturable given, const Graph& graph) { return -4 * given.boxes - graph.links; }

}  // namespace kibitzer::dots

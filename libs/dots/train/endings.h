#pragma once

#include "core/random.h"
#include "dots/solver/solver.h"
#include "dots/train/lesson.h"

// Lessons that the solver gives.
namespace kibitzer::dots {

/// The solver gives exact values to every move of a graph with up to this many links.
constexpr int kLinksOfAnEnding = 17;

/// A board of random size, with some safe lines drawn at random.
Graph randomOpening(Random& random);
Graph randomEnding(Random& random);

/// Walks on from an ending, mostly by good moves, with the exact value of every move on the way.
void addEnding(Graph graph, Nimstring& nimstring, Solver& solver, Random& random, std::vector<NetworkLesson>& lessons);
NetworkLesson provedLesson(const Graph& graph, int value, Nimstring& nimstring);

/// An index, as likely as the softmax of these makes it.
size_t drawByLogits(std::vector<float> logits, Random& random);

}  // namespace kibitzer::dots

#include "dots/train/endings.h"

#include <cmath>

#include "dots/graph/choices.h"
#include "dots/graph/from_board.h"
#include "learning/matrix.h"

namespace kibitzer::dots {
namespace {

struct BoardShare {
  Grid grid;
  int percent;
};
constexpr std::array<BoardShare, 9> kBoards{{{{4, 4}, 12},
                                             {{3, 5}, 2},
                                             {{4, 5}, 10},
                                             {{5, 5}, 56},
                                             {{6, 6}, 6},
                                             {{5, 8}, 1},
                                             {{7, 7}, 9},
                                             {{8, 8}, 2},
                                             {{9, 9}, 2}}};

/// The network is never asked about smaller graphs than these, and their moves lead to few others that it is asked
/// about.
constexpr int kLeastLinksToWalkFrom = 11;
constexpr int kLeastLinksToLearn = 9;

Grid randomGrid(Random& random) {
  int percent = random.below(100);
  return std::ranges::find_if(kBoards, [&](const BoardShare& board) { return (percent -= board.percent) < 0; })->grid;
}

}  // namespace

Graph randomOpening(Random& random) {
  Board board(randomGrid(random), 2);
  const int lines = random.below(board.grid().lines() * 2 / 5);
  for (int line = 0; line < lines && board.lineKinds().quiet(); ++line) board.play(greedyLine(board, random));
  return graphOf(board);
}

size_t drawByLogits(std::vector<float> logits, Random& random) {
  learning::softmax(logits);
  auto left = static_cast<float>(random.unit());
  size_t index = 0;
  while (index + 1 < logits.size() && (left -= logits[index]) > 0) ++index;
  return index;
}

NetworkLesson provedLesson(const Graph& graph, int value, Nimstring& nimstring) {
  NetworkLesson lesson;
  lesson.value = static_cast<float>(value);
  lesson.outcome = value;
  lesson.proved = true;
  findInputs(graph, nimstring, lesson.inputs);
  return lesson;
}

Graph randomEnding(Random& random) {
  const int links = kLinksOfAnEnding - random.below(5);
  Graph graph = randomOpening(random);
  const double generosity = random.unit() / 4;
  while (graph.links() > links) {
    Cut chosen{};
    double total = 0;
    graph.forEachCut([&](Cut cut) {
      const int boxes = cut.kind == Cut::Link ? graph.linkOf(cut).length : cut.kind == Cut::ShortChain ? 1 : 9;
      const double weight = boxes == 0 ? 1 : generosity / (boxes * boxes * boxes);
      if (random.unit() * (total += weight) < weight) chosen = cut;
    });
    graph.play(chosen);
  }
  return graph;
}

void addEnding(Graph graph, Nimstring& nimstring, Solver& solver, Random& random, std::vector<NetworkLesson>& lessons) {
  while (graph.links() >= kLeastLinksToWalkFrom) {
    std::vector<Graph> children;
    std::vector<float> policy;
    std::vector<float> walk;
    graph.forEachChild([&](const Graph& child, Capturable given) {
      children.push_back(child);
      const int value = solver.value(child, {}).low;
      policy.push_back(static_cast<float>(-given.worth(value)));
      walk.push_back(policy.back() / 2 - static_cast<float>(given.boxes) / 2);
      // Small graphs are many and alike, so fewer of them are kept.
      if (child.links() >= kLeastLinksToLearn && random.unit() < std::pow(1.25, child.links() - 13))
        lessons.push_back(provedLesson(child, value, nimstring));
    });
    NetworkLesson& lesson =
        lessons.emplace_back(provedLesson(graph, static_cast<int>(std::ranges::max(policy)), nimstring));
    for (float& logit : policy) logit *= 1.5F;  // a move that loses two boxes gets a twentieth of a best move's share
    learning::softmax(policy);
    lesson.policy = policy;
    graph = children[drawByLogits(walk, random)];
  }
}

}  // namespace kibitzer::dots

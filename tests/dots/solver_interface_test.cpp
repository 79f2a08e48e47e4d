#include <gmock/gmock.h>

#include <filesystem>
#include <set>

#include "core/files.h"
#include "dots/bots/best.h"
#include "dots/graph/from_board.h"
#include "dots/graph/key.h"
#include "dots/notation/notation.h"
#include "dots/retrograde.h"
#include "dots/solve/solve.h"
#include "dots/support.h"

namespace kibitzer::dots {
namespace {

/// A second kind of solver, which shares no search with the first: negamax over every move, with a map of values.
class NegamaxSolver final : public Solver {
 public:
  std::optional<Bounds> test(const Graph& graph, int /*target*/, const Limit& limit) override {
    if (known(graph).exact()) return known(graph);
    if (limit.reached(examined_++)) return std::nullopt;
    std::optional<int> best = -graph.boxes();
    graph.forEachCut([&](Cut cut) {
      Graph child = graph;
      const Capturable given = child.play(cut);
      const auto rest = best ? test(child, 0, limit) : std::nullopt;
      best = rest ? std::optional(std::max(*best, -given.worth(rest->low))) : std::nullopt;
    });
    if (!best) return std::nullopt;
    remember(graph, Bounds::exactly(*best));
    return Bounds::exactly(*best);
  }
  Bounds known(const Graph& graph) const override {
    const auto found = values_.find(keyOf(graph));
    return found == values_.end() ? graph.boundsWithoutSearch() : Bounds::exactly(found->second);
  }
  uint64_t examined() const override { return examined_; }
  float estimate(const Graph& /*graph*/) const override { return 0; }
  int priority(const Graph& graph, Bounds /*wanted*/) const override { return -graph.links(); }

  void remember(const Graph& graph, Bounds value) override { values_[keyOf(graph)] = value.low; }
  void forEachProof(const std::function<void(const Graph&, Bounds)>& visit) const override {
    for (const auto& [key, value] : values_) visit(graphOf(key), Bounds::exactly(value));
  }
  bool hasRoomFor(std::optional<double> /*seconds*/) const override { return true; }
  void clear() override { values_.clear(); }

  // It has no checkpoints, no move order and one thread.
  void save(ByteWriter& /*writer*/, size_t /*maxBytes*/) const override {}
  void load(ByteReader& /*reader*/) override {}
  void resetMoveOrder() override {}
  void setThreads(int /*threads*/) override {}
  void setProgressCallback(std::function<void()> /*callback*/) override {}

 private:
  std::map<Key, int> values_;
  uint64_t examined_ = 0;
};

TEST(DotsSolverInterface, EveryProofOfOneSolverHoldsForAnother) {
  Random random(11);
  const auto solver = makeSolver(size_t{8} << 20);
  NegamaxSolver second;
  for (int round = 0; round < 20; ++round) {
    const auto graph = graphAfterCaptures(greedyGame({4, 4}, 22, random));
    const Bounds value = solver->value(graph, {});
    EXPECT_EQ(value, second.value(graph, {}));
    EXPECT_EQ(value, solver->known(graph));
  }
  int proofs = 0;
  solver->forEachProof([&](const Graph& graph, Bounds bounds) {
    ++proofs;
    EXPECT_TRUE(within(second.value(graph, {}), bounds));
  });
  EXPECT_GT(proofs, 200);
}

/// The same junctions and ends, with other lengths and chains. Loops stay even, as on a board.
Graph withOtherLengths(const Graph& graph, int most, Random& random) {
  const Graph numbered = graphOf(keyOf(graph));
  Graph other;
  while (other.junctions() < numbered.junctions()) other.addJunction();
  numbered.forEachJunction([&](int junction) {
    for (bool secondEnd = false; const Graph::Link& link : numbered.linksOf(junction)) {
      if (link.to < junction || (link.to == junction && std::exchange(secondEnd, true))) continue;
      const int added = random.below(3) == 0 ? random.below(most) : 0;
      const int length = link.length + (link.to == Graph::kBorder ? added : added / 2 * 2);
      other.addLink(junction, link.to, length, 0);
      if (link.to != Graph::kBorder) other.addLink(link.to, junction, length, 0);
    }
  });
  for (int chains = random.below(5); chains > 0; --chains) other.independent.addChain(1 + random.below(most + 2));
  for (int loops = random.below(5) - 2; loops > 0; --loops) other.independent.addLoop(4 + 2 * random.below(4));
  return other;
}

TEST(DotsSolverInterface, WhatFollowsFromGraphsOfOtherLengthsIsTrue) {
  Random random(13);
  const auto solver = makeSolver(size_t{64} << 20);
  NegamaxSolver second;
  int knownBeforehand = 0;
  for (int round = 0; round < 1500; ++round) {
    Random shape(round / 50);
    const Graph model = graphAfterCaptures(greedyGame({3, 4}, 15, shape));
    const Graph graph = withOtherLengths(model, round % 5 == 0 ? 30 : 3, random);
    if (!graph.isValid() || graph.junctions() == 0) continue;
    const Bounds truth = second.value(graph, {});
    ASSERT_TRUE(within(truth, solver->known(graph))) << round;
    knownBeforehand += solver->known(graph) != graph.boundsByCounting() ? 1 : 0;
    ASSERT_EQ(solver->value(graph, {}), truth) << round;
  }
  EXPECT_GT(knownBeforehand, 300);
  solver->forEachProof(
      [&](const Graph& graph, Bounds bounds) { ASSERT_TRUE(within(second.value(graph, {}), bounds)); });
}

TEST(DotsSolverInterface, ALargeBoardInSeparatePartsIsSolved) {
  // Eighteen walled rooms of 2x3 boxes, each with two junctions.
  Board board({6, 18}, 2);
  for (const Line line : board.openLines()) {
    const Grid& grid = board.grid();
    if (line.vertical() ? grid.columnOf(line.dot()) % 3 == 0 : grid.rowOf(line.dot()) % 2 == 0) board.draw(line);
  }
  ASSERT_EQ(graphOf(board).junctions(), 36);
  const Solution solution = solve(board, {});
  EXPECT_TRUE(solution.finished);
  EXPECT_EQ(solution.value, NegamaxSolver().value(graphOf(board), {}));
}

TEST(DotsSolverInterface, AClearedSolverRepeatsItsWork) {
  const auto solver = makeSolver(size_t{8} << 20);
  const auto graph = graphOf(Board({2, 4}, 2));
  solver->value(graph, {});
  const uint64_t once = solver->examined();
  solver->clear();
  EXPECT_EQ(solver->known(graph), graph.boundsByCounting());
  EXPECT_EQ(solver->value(graph, {}), Bounds::exactly(2));
  EXPECT_EQ(solver->examined(), 2 * once);
}

TEST(DotsSolverInterface, EnginesWithDifferentSolversPlayEachOtherToTheValueOfThePosition) {
  const Solver* second = nullptr;
  const auto makeSecond = [&](size_t /*bytes*/, const std::shared_ptr<const Model>& /*model*/) {
    auto solver = std::make_unique<NegamaxSolver>();
    second = solver.get();
    return solver;
  };
  const std::array engines{makeBestBot(), makeBestBot({}, makeSecond)};
  Random random(12);
  for (int round = 0; round < 10; ++round) {
    const Board start = greedyGame({3, 3}, 16, random);
    Board board = start;
    while (!board.over()) {
      const Advice advice = engines[(board.turn() + round) % 2]->advise(DotsPosition({board, {}}), working(1'000'000));
      board.play(readLine(board, advice.moves[0].move));
    }
    EXPECT_EQ(board.margin(start.turn()), std::ranges::max(plain::retrograde(start)));
  }
  ASSERT_NE(second, nullptr);
  EXPECT_GT(second->examined(), 0);
}

TEST(DotsSolverInterface, OnlyTheFactoryIncludesASolversOwnFolder) {
  namespace fs = std::filesystem;
  std::vector<std::string> solvers;
  for (const auto& entry : fs::directory_iterator("libs/dots/solver")) {
    if (entry.is_directory()) solvers.push_back(entry.path().filename());
  }
  std::set<std::string> includers;
  for (const char* top : {"libs", "apps", "python", "bench"}) {
    for (const auto& entry : fs::recursive_directory_iterator(top)) {
      const fs::path& path = entry.path();
      if (path.extension() != ".h" && path.extension() != ".cpp") continue;
      const std::string source = readFile(path, 1 << 20);
      for (const std::string& solver : solvers) {
        const bool inside = path.parent_path() == "libs/dots/solver/" + solver;
        if (!inside && source.find(solver + '/') != std::string::npos) includers.insert(path);
      }
    }
  }
  EXPECT_THAT(includers, testing::ElementsAre("libs/dots/solver/solver.cpp"));
}

}  // namespace
}  // namespace kibitzer::dots

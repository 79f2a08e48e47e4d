#include <gmock/gmock.h>

#include "core/cpu.h"
#include "core/files.h"
#include "dots/graph/choices.h"
#include "dots/graph/from_board.h"
#include "dots/graph/key.h"
#include "dots/graph/table_key.h"
#include "dots/notation/notation.h"
#include "dots/notation/writer.h"
#include "dots/retrograde.h"
#include "dots/solve/solve.h"
#include "dots/solver/book.h"
#include "dots/support.h"

namespace kibitzer::dots {
namespace {

SolveJob jobWithoutBook(bool allLines = false) {
  SolveJob job;
  job.useBook = false;
  job.allLines = allLines;
  return job;
}

std::map<std::string, int> valuesOf(const Solution& solution) {
  std::map<std::string, int> values;
  for (const SolvedLine& line : solution.lines) {
    EXPECT_EQ(line.rated.kind, ValueKind::Exact);
    values[line.rated.move] = static_cast<int>(line.rated.value);
  }
  return values;
}

/// Safe lines for a while and then any lines at all, so that boxes, chains and loops lie open, several at once.
Board arbitraryPosition(Random& random, int linesLeft) {
  Board board({1 + random.below(5), 2 + random.below(5)}, 2);
  const int careless = random.below(4);
  while (board.linesLeft() > linesLeft) {
    const LineList open = board.openLines();
    const bool any = board.linesLeft() <= linesLeft + careless || random.below(12) == 0;
    board.play(any ? open[random.below(open.size())] : greedyLine(board, random));
  }
  return board;
}

TEST(DotsSolver, AgreesWithRetrogradeAnalysisOnArbitraryPositions) {
  Random random(3);
  for (int round = 0; round < 1500; ++round) {
    const Board board = arbitraryPosition(random, 6 + random.below(round % 10 == 0 ? 12 : 8));
    const LineList lines = board.openLines();
    const std::vector<int> margins = plain::retrograde(board);
    std::map<std::string, int> expected;
    for (int line = 0; line < lines.size(); ++line) expected[lineName(board.grid(), lines[line])] = margins[line];
    ASSERT_EQ(valuesOf(solve(board, jobWithoutBook(true))), expected) << writeRecord({board, {}});

    const Solution best = solve(board, jobWithoutBook());
    ASSERT_EQ(best.lines[0].rated.value, std::ranges::max(margins)) << writeRecord({board, {}});
    Board played = board;
    for (const std::string& move : best.play) played.play(readLine(played, move));
    ASSERT_TRUE(played.over());
    ASSERT_EQ(played.margin(board.turn()), best.value.low);
  }
}

TEST(DotsSolver, AgreesWithEveryEnding) {
  const auto cases = solvedCases("tests/dots/cases/endings.jsonl");
  ASSERT_EQ(cases.size(), 110);
  for (const SolvedCase& solved : cases) {
    EXPECT_EQ(valuesOf(solve(boardOf(*positionFrom(solved.position)), jobWithoutBook(true))), solved.values);
  }
}

// The benchmark checks every line of all of these.
TEST(DotsSolver, AgreesWithMiddleGamesOnManyThreadsInLittleMemory) {
  const auto cases = solvedCases("tests/dots/cases/middle.jsonl");
  for (int index = 0; index < 3; ++index) {
    SolveJob job = jobWithoutBook(index == 0);
    job.effort.threads = 1 + 2 * index;
    job.effort.memoryMiB = 1;
    const Solution solution = solve(boardOf(*positionFrom(cases.at(index).position)), job);
    EXPECT_EQ(solution.value, Bounds{} + cases[index].value);
    for (const auto& [move, value] : valuesOf(solution)) EXPECT_EQ(value, cases[index].values.at(move));
  }
}

TEST(DotsSolver, KnowsTheEmptyBoards) {
  const std::vector<std::pair<Grid, int>> small{{{1, 1}, -1}, {{2, 2}, 2},  {{2, 3}, -2},
                                                {{2, 4}, 2},  {{2, 5}, -2}, {{3, 3}, -3}};
  for (const auto& [grid, value] : small) EXPECT_EQ(solve(Board(grid, 2), jobWithoutBook()).value, Bounds{} + value);
  for (const auto& [grid, value] : {std::pair{Grid{4, 3}, 0}, {{3, 5}, -1}, {{5, 3}, -1}}) {
    EXPECT_EQ(Book::builtIn().find(Board(grid, 2)), Bounds{} + value);
  }
}

TEST(DotsSolver, SolvesAnEndingWithChainsOfHundredsOfBoxes) {
  // One snake through the whole of the largest board, but for a junction where it turns.
  Board board({25, 25}, 2);
  const Grid& grid = board.grid();
  for (int row = 0; row <= 25; ++row) {
    for (int column = 0; column < 25; ++column) {
      const bool turn = row > 0 && row < 25 && column == (row % 2 == 1 ? 24 : 0);
      if (!turn) board.draw(Line::rightOf(grid.dotAt(row, column)));
    }
    if (row > 0 && row < 25 && row != 2) board.draw(Line::below(grid.dotAt(row, 0)));
    if (row < 24) board.draw(Line::below(grid.dotAt(row, 25)));
  }
  // Arms of 50, 574 and no boxes: the mover draws the spare line, and the opponent must open all 625.
  const Solution solution = solve(board, jobWithoutBook());
  EXPECT_EQ(solution.value, Bounds{} + 625);
  EXPECT_EQ(solution.lines[0].rated.move, "a3-a4");
}

TEST(DotsSolver, BoundsFromAnUnfinishedSolveAreTrueAndLabelled) {
  const SolvedCase solved = solvedCases("tests/dots/cases/middle.jsonl").at(0);
  for (const uint64_t work : {1, 3000, 60'000}) {
    SolveJob job = jobWithoutBook(true);
    job.effort.work = work;
    const Solution solution = solve(boardOf(*positionFrom(solved.position)), job);
    EXPECT_FALSE(solution.finished);
    EXPECT_TRUE(within(Bounds{} + solved.value, solution.value));
    for (const auto& [rated, bounds] : solution.lines) {
      EXPECT_TRUE(within(Bounds{} + solved.values.at(rated.move), bounds));
      EXPECT_EQ(rated.kind == ValueKind::Exact, bounds.exact());
      EXPECT_EQ(rated.value, rated.kind == ValueKind::AtLeast ? bounds.low : bounds.high);
    }
  }
}

TEST(DotsSolver, BothInstructionSetsSearchAlike) {
  const uint64_t fast = solve(Board({3, 3}, 2), jobWithoutBook()).examined;
  allowAvx2(false);
  const uint64_t portable = solve(Board({3, 3}, 2), jobWithoutBook()).examined;
  allowAvx2(true);
  EXPECT_EQ(fast, portable);
}

TEST(DotsSolver, AKeyHoldsTheWholeGraphWhateverItsNumbering) {
  Random random(4);
  for (int round = 0; round < 200; ++round) {
    Graph graph = graphAfterCaptures(round % 20 == 0 ? greedyGame({9, 9}, 140, random)
                                                     : arbitraryPosition(random, 10 + random.below(40)));
    while (graph.junctions() > 0) {
      const Graph copy = graphOf(keyOf(graph));
      ASSERT_EQ(std::tuple(copy.boxes(), copy.links(), copy.junctions(), hashOf(copy)),
                std::tuple(graph.boxes(), graph.links(), graph.junctions(), hashOf(graph)));
      ASSERT_EQ(keyOf(copy), keyOf(graph));
      const TableKey key(graph);
      const TableKey again(TableKey::graphOf(key.lookup()));
      ASSERT_THAT(again.lookup().skeleton, testing::ElementsAreArray(key.lookup().skeleton));
      ASSERT_EQ(std::pair(again.lookup().hash, again.lookup().lengths),
                std::pair(key.lookup().hash, key.lookup().lengths));
      std::vector<Cut> cuts;
      graph.forEachCut([&](Cut cut) { cuts.push_back(cut); });
      graph.play(cuts[random.below(static_cast<int>(cuts.size()))]);
    }
  }
}

TEST(DotsSolver, RefusesAKeyThatIsNoGraph) {
  constexpr uint16_t kFirst = 0x8000;
  constexpr uint16_t kBorder = 30 << 10;
  constexpr uint16_t kToSecond = 1 << 10;
  using Words = std::vector<uint16_t>;
  EXPECT_EQ(graphOf(Words{0, kFirst | kBorder, kBorder, kBorder | 2}).boxes(), 3);
  EXPECT_THROW(graphOf(Words{0, kFirst | kBorder, kBorder}), InputError);             // a junction of two links
  EXPECT_THROW(graphOf(Words{0, kFirst | kToSecond, kBorder, kBorder}), InputError);  // a link to no junction
}

TEST(DotsSolver, TheTableTellsApartSkeletonsWithOneHashAndBoundsOtherLengths) {
  TranspositionTable table(0);
  const std::array<uint64_t, 2> skeleton{2, 3};
  const std::array<uint64_t, 2> other{2, 4};
  const Bounds any{-21, 21};
  table.storeMakingRoom({7, skeleton, 0b001}, {1, 5}, 1);
  EXPECT_EQ(table.narrowed(any, {7, other, 0b001}), any);
  table.storeMakingRoom({7, other, 0b001}, {-3, -1}, 1);
  table.storeMakingRoom({7, skeleton, 0b001}, {-1, 3}, 1);
  EXPECT_EQ(table.narrowed(any, {7, skeleton, 0b001}), (Bounds{1, 3}));
  EXPECT_EQ(table.narrowed(any, {7, skeleton, 0b111}), (Bounds{-1, 5}));
}

TEST(DotsSolver, ResumesFromCheckpoints) {
  SolveJob job = jobWithoutBook();
  job.effort.work = solve(Board({3, 3}, 2), job).examined / 3;
  std::string saved;
  job.checkpoint = [&](const std::string& bytes) { saved = bytes; };
  int runs = 1;
  for (; !solve(Board({3, 3}, 2), job).finished && runs < 10; ++runs) job.resumeFrom = saved;
  EXPECT_THAT(runs, testing::AllOf(testing::Ge(2), testing::Le(6)));

  job.resumeFrom = saved.substr(0, saved.size() - 1);
  EXPECT_THROW(solve(Board({3, 3}, 2), job), InputError);

  job.resumeFrom = readFile("tests/formats/dots-solve.checkpoint", 1 << 20);
  job.effort.work = 20;
  EXPECT_EQ(solve(Board({2, 2}, 2), job).value, Bounds{} + 2);
}

/// Runs all shards, adds what they found to the job, and returns their work.
uint64_t runShards(const Board& board, SolveJob& job, int count) {
  std::vector<Subproblem> parts;
  uint64_t examined = 0;
  for (int index = 0; index < count; ++index) {
    const ShardSolution shard = solveShard(board, job, index, count);
    parts.insert(parts.end(), shard.parts.begin(), shard.parts.end());
    examined += shard.examined;
  }
  job.solvedParts = parts;
  return examined;
}

TEST(DotsSolver, RoundsOfShardsLeaveNextToNothingToSearch) {
  const Board board({3, 3}, 2);
  for (const bool allLines : {false, true}) {
    const Solution whole = solve(board, jobWithoutBook(allLines));
    for (const int count : {2, 9, 40}) {
      SolveJob job = jobWithoutBook(allLines);
      job.withPlay = false;
      Solution merged;
      for (int round = 0; round < 12 && (round == 0 || merged.examined > whole.examined / 20); ++round) {
        runShards(board, job, count);
        merged = solve(board, job);
        ASSERT_EQ(merged.value, whole.value);
      }
      EXPECT_LE(merged.examined, whole.examined / 20) << count;
      if (allLines) {
        EXPECT_EQ(valuesOf(merged), valuesOf(whole));
      }
    }
  }
}

TEST(DotsSolver, TwoShardsTakeLittleMoreWorkThanOneProcess) {
  uint64_t alone = 0;
  uint64_t shared = 0;
  const auto cases = solvedCases("tests/dots/cases/middle.jsonl");
  for (const SolvedCase& solved : std::span(cases).first(6)) {
    const Board board = boardOf(*positionFrom(solved.position));
    SolveJob job = jobWithoutBook();
    job.withPlay = false;
    alone += solve(board, job).examined;
    shared += runShards(board, job, 2);
    const Solution merged = solve(board, job);
    EXPECT_EQ(merged.value, Bounds{} + solved.value);
    EXPECT_LT(merged.examined, 500);
  }
  EXPECT_LT(shared, alone * 3 / 2);
}

TEST(DotsSolver, ProvesTheResultAloneWithLessWork) {
  const SolvedCase solved = solvedCases("tests/dots/cases/middle.jsonl").at(0);
  const Board board = boardOf(*positionFrom(solved.position));
  SolveJob job = jobWithoutBook();
  const uint64_t forTheMargin = solve(board, job).examined;
  job.resultOnly = true;
  const Solution result = solve(board, job);
  EXPECT_TRUE(result.finished);
  EXPECT_GT(result.value.low, 0);
  EXPECT_GT(solved.values.at(result.lines[0].rated.move), 0);
  EXPECT_LT(result.examined, forTheMargin);
}

TEST(DotsSolver, RefusesWhatItCannotSolve) {
  EXPECT_THROW(solve(Board({2, 2}, 3), {}), InputError);
  EXPECT_THROW(solve(Board({9, 9}, 2), {}), InputError);
  SolveJob job;
  job.effort.seconds = 1;
  EXPECT_EQ(solve(Board({9, 9}, 2), job).lines[0].rated.kind, ValueKind::AtLeast);
}

}  // namespace
}  // namespace kibitzer::dots

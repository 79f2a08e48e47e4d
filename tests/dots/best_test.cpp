#include <gmock/gmock.h>

#include "core/files.h"
#include "dots/engine/nimstring.h"
#include "dots/graph/choices.h"
#include "dots/graph/from_board.h"
#include "dots/notation/notation.h"
#include "dots/retrograde.h"
#include "dots/solver/book.h"
#include "dots/support.h"

namespace kibitzer::dots {
namespace {

TEST(DotsBest, DeclinesInTheExample) {
  const Advice advice = ask("best", *positionFrom(readFile("examples/dots.txt", 1000)), working(1000));
  EXPECT_EQ(advice.moves[0].move, "d1-d2");
  EXPECT_EQ(advice.moves[0].value, 5);
  EXPECT_THAT(advice.moves[0].reason, testing::HasSubstr("Declines"));
}

TEST(DotsBest, ClaimsOnlyWhatIsTrueAtAnyEffort) {
  auto cases = solvedCases("tests/dots/cases/endings.jsonl");
  const auto middle = solvedCases("tests/dots/cases/middle.jsonl");
  cases.insert(cases.end(), middle.begin(), middle.begin() + 6);
  for (const SolvedCase& solved : cases) {
    for (const Effort& effort : {working(1, Effort::kAllMoves), working(300), working(3000, 4), working(60'000, 2)}) {
      const Advice advice = ask("best", *positionFrom(solved.position), effort);
      ASSERT_EQ(std::ssize(advice.moves), std::min<int>(effort.moves, solved.values.size()));
      EXPECT_TRUE(std::ranges::is_sorted(advice.moves, std::greater(), &RatedMove::value)) << solved.position;
      for (const RatedMove& move : advice.moves) {
        const int truth = solved.values.at(move.move);
        EXPECT_TRUE(move.kind == ValueKind::Estimate ||
                    (move.kind == ValueKind::Exact ? move.value == truth : move.value <= truth));
      }
      if (*effort.work < 60'000 || solved.values.size() > 21) continue;
      EXPECT_EQ(advice.moves[0].kind, ValueKind::Exact);
      EXPECT_EQ(advice.moves[0].value, solved.value);
    }
  }
}

TEST(DotsBest, WhenLostLeavesTheMostWaysToGoWrong) {
  Random random(5);
  int lost = 0;
  for (int round = 0; round < 60; ++round) {
    const Board board = greedyGame({3, 3}, 15, random);
    const std::vector<int> margins = plain::retrograde(board);
    if (std::ranges::max(margins) >= 0) continue;
    // The share of safe replies that throw the win away.
    const auto danger = [&](Line line) {
      Board after = board;
      after.play(line);
      const LineKinds kinds = after.lineKinds();
      if (kinds.closing.size() > 0 || kinds.safe.size() == 0) return -1.0;
      const std::vector<int> replies = plain::retrograde(after);
      return std::count_if(replies.begin(), replies.begin() + kinds.safe.size(),
                           [](int margin) { return margin < 0; }) /
             static_cast<double>(kinds.safe.size());
    };
    const double chosen =
        danger(readLine(board, ask("best", DotsPosition({board, {}}), working(1'000'000)).moves[0].move));
    for (int line = 0; line < board.linesLeft() && chosen >= 0; ++line) {
      if (margins[line] < std::ranges::max(margins)) continue;
      EXPECT_GE(chosen, danger(board.openLines()[line]));
    }
    lost += chosen > 0 ? 1 : 0;
  }
  EXPECT_GE(lost, 3);
}

TEST(DotsBest, WithWorkItsAnswerDoesNotDependOnEarlierQuestions) {
  Random random(6);
  const auto bot = game().makeBot({"best"});
  for (const auto& [side, left] : {std::pair{5, 41}, {5, 39}, {7, 58}, {9, 88}, {13, 170}}) {
    const DotsPosition position({greedyGame({side, side}, left, random), {}});
    const Advice used = bot->advise(position, working(20'000));
    const Advice fresh = ask("best", position, working(20'000));
    EXPECT_EQ(std::tie(used.moves[0].move, used.moves[0].value, used.examined),
              std::tie(fresh.moves[0].move, fresh.moves[0].value, fresh.examined));
  }
}

TEST(DotsBest, BeatsGreedyOnLargeBoardsFromEitherSeat) {
  Random random(7);
  const auto bot = game().makeBot({"best"});
  Effort effort = working(2000);
  effort.explain = false;
  for (const auto& [side, seat] : {std::pair{7, 0}, {9, 1}, {13, 0}, {25, 1}}) {
    Board board({side, side}, 2);
    while (!board.over()) {
      board.play(board.turn() == seat ? readLine(board, bot->advise(DotsPosition({board, {}}), effort).moves[0].move)
                                      : greedyLine(board, random));
    }
    EXPECT_GT(board.margin(seat), 0) << side;
  }
}

TEST(DotsBest, AmongThreePlayersWinsFarMoreThanItsShare) {
  Random random(10);
  int wins = 0;
  for (int round = 0; round < 30; ++round) {
    Board board({4, 4}, 3);
    while (!board.over()) {
      board.play(board.turn() == round % 3
                     ? readLine(board, ask("best", DotsPosition({board, {}}), working(20'000)).moves[0].move)
                     : greedyLine(board, random));
    }
    wins += board.margin(round % 3) > 0 ? 1 : 0;
  }
  EXPECT_GE(wins, 15);
}

TEST(DotsBest, NimstringValuesTellWhoWinsNimstring) {
  Random random(8);
  Nimstring nimstring(0);
  for (int round = 0; round < 60; ++round) {
    Board board = greedyGame({2 + random.below(2), 3 + random.below(2)}, 14, random);
    takeAll(board);
    std::map<std::vector<int>, bool> known;
    EXPECT_EQ(nimstring.value(graphOf<LargeGraph>(board), {}).value() != 0, plain::winsNimstring(board, known));
  }
}

TEST(DotsBook, MirrorImagesShareACode) {
  const auto codeOf = [](const char* text) { return Book::codeOf(boardOf(*positionFrom(text))); };
  EXPECT_EQ(codeOf("size: 3x5\nmoves: a1b1 c2c3"), codeOf("size: 5x3\nmoves: d6d5 c4b4"));
  EXPECT_NE(codeOf("size: 3x5\nmoves: a1b1 c2c3"), codeOf("size: 3x5\nmoves: a1b1 d2d3"));
}

TEST(DotsBook, KeepsTheValueOfTheBoardWithoutSearchInTheFirstLines) {
  Random random(9);
  for (const auto& [grid, value] : {std::pair{Grid{3, 5}, -1}, {{5, 3}, -1}, {{4, 3}, 0}, {{4, 4}, 0}, {{2, 6}, 2}}) {
    for (int round = 0; round < 10; ++round) {
      const int seat = round % 2;
      const int first = round / 2 % 2;
      Board board(grid, 2);
      board.setTurn(first);
      while (board.linesLeft() > (grid.boxes() == 12 ? 29 : grid.lines() - 4)) {
        if (board.turn() != seat) {
          board.play(board.openLines()[random.below(board.linesLeft())]);
          continue;
        }
        const RatedMove move = ask("best", DotsPosition({board, {}}), working(100)).moves[0];
        ASSERT_NE(move.kind, ValueKind::Estimate);
        ASSERT_GE(move.value, seat == first ? value : -value);
        board.play(readLine(board, move.move));
      }
    }
  }
}

}  // namespace
}  // namespace kibitzer::dots

#include <gmock/gmock.h>

#include "core/container.h"
#include "core/files.h"
#include "dots/eval/nimstring.h"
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

TEST(DotsBest, WhenLostKeepsTheValueAndLeavesMoreWaysToGoWrongThanOtherLines) {
  Random random(5);
  double chosenShares = 0;
  double usualShares = 0;
  for (int round = 0; round < 120; ++round) {
    const Board board = greedyGame({3, 3}, 15, random);
    const std::vector<int> margins = plain::retrograde(board);
    if (std::ranges::max(margins) >= 0) continue;
    // The share of safe replies that throw the win away.
    const auto danger = [&](Line line) {
      Board after = board;
      after.play(line);
      takeAll(after);
      const int safe = after.lineKinds().safe.size();
      const std::vector<int> replies = plain::retrograde(after);
      return std::count_if(replies.begin(), replies.begin() + safe, [](int margin) { return margin < 0; }) /
             std::max(1.0, 1.0 * safe);
    };
    const Line chosen = readLine(board, ask("best", DotsPosition({board, {}}), working(1'000'000)).moves[0].move);
    const auto best = static_cast<double>(std::ranges::count(margins, std::ranges::max(margins)));
    for (int index = 0; const Line line : board.openLines()) {
      const bool keeps = margins[index++] == std::ranges::max(margins);
      EXPECT_TRUE(keeps || line != chosen);
      usualShares += keeps ? danger(line) / best : 0;
    }
    chosenShares += danger(chosen);
  }
  EXPECT_GT(chosenShares, usualShares);
}

TEST(DotsBest, WhenLostDoesNotOpenAChainWhileASafeLineIsAsGood) {
  const auto position = positionFrom("5,j5j7i4h5g6j9i10h9g8f7c2b3d1b5a6d5f1f11f3d7g10h11j1e4");
  const RatedMove move = ask("best", *position, working(3'000'000)).moves[0];
  EXPECT_EQ(move.kind, ValueKind::Exact);
  EXPECT_LT(move.value, 0);
  EXPECT_LT(runLength(boardOf(*position), readLine(boardOf(*position), move.move)), kLongChain);
}

TEST(DotsBest, GivesEveryPositionAChanceThatAgreesWithWhatIsProved) {
  Random random(14);
  for (const auto& [side, left] :
       {std::pair{3, 12}, {4, 22}, {5, 60}, {5, 42}, {7, 70}, {9, 100}, {13, 200}, {25, 700}}) {
    for (const RatedMove& move :
         ask("best", DotsPosition({greedyGame({side, side}, left, random), {}}), working(30'000, 5)).moves) {
      ASSERT_THAT(move.win.value_or(-1), testing::AllOf(testing::Ge(0), testing::Le(1))) << side;
      if (move.kind == ValueKind::Estimate) continue;
      EXPECT_GE(move.win, move.value > 0 ? 1 : move.value == 0 ? 0.5 : 0);
      EXPECT_TRUE(move.kind != ValueKind::Exact || move.value >= 0 || move.win == 0);
    }
  }
}

TEST(DotsBest, SaysWhereItHasNoOpinion) {
  for (const char* size : {"size: 7x7", "size: 9x9", "size: 20x20"}) {
    const Advice advice = ask("best", *positionFrom(size), working(5000));
    EXPECT_FALSE(advice.opinion) << size;
    EXPECT_NEAR(*advice.moves[0].win, 0.5, 0.1) << size;
  }
  EXPECT_TRUE(ask("best", *positionFrom(readFile("examples/dots.txt", 1000)), working(5000)).opinion);
}

TEST(DotsBest, FindsMostWinsWithoutAProof) {
  int won = 0;
  int found = 0;
  for (const SolvedCase& solved : solvedCases("tests/dots/cases/middle.jsonl")) {
    if (solved.value <= 0) continue;
    ++won;
    found += solved.values.at(ask("best", *positionFrom(solved.position), working(4000)).moves[0].move) > 0 ? 1 : 0;
  }
  EXPECT_GE(found, won * 2 / 3);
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
    EXPECT_EQ(nimstring.value(graphOf(board), {}).value() != 0, plain::winsNimstring(board, known));
  }
}

TEST(DotsBook, MirrorImagesShareACode) {
  const auto codeOf = [](const char* text) { return Book::codeOf(boardOf(*positionFrom(text))); };
  EXPECT_EQ(codeOf("size: 3x5\nmoves: a1b1 c2c3"), codeOf("size: 5x3\nmoves: d6d5 c4b4"));
  EXPECT_NE(codeOf("size: 3x5\nmoves: a1b1 c2c3"), codeOf("size: 3x5\nmoves: a1b1 d2d3"));
}

TEST(DotsBook, HasEstimatesForTheFirstLinesOf5x5WhichAreNeverCalledProofs) {
  const auto position = positionFrom("size: 5x5\nmoves: c3-d3");
  const auto estimate = Book::builtIn().findEstimate(boardOf(*position));
  ASSERT_TRUE(estimate.has_value());
  EXPECT_EQ(Book::builtIn().find(boardOf(*position)), std::nullopt);
  const RatedMove move = ask("best", *position, working(1)).moves[0];
  EXPECT_EQ(move.kind, ValueKind::Estimate);
  Board after = boardOf(*position);
  after.play(readLine(after, move.move));
  EXPECT_NEAR(1 - Book::builtIn().findEstimate(after)->chance, estimate->chance, 0.02);
}

TEST(DotsBook, ReadsVersion2AndWhatItWrites) {
  const Board empty({3, 4}, 2);
  ByteWriter old;
  old.put((uint64_t{0x34} << 40 | Book::codeOf(empty)->lines) << 16 | 0xfe02);
  Book::Contents contents = Book(seal({"KBZDOTSB", 2, "binary.kind.dots_book"}, old.bytes())).contents();
  contents.estimates[*Book::codeOf(empty)] = {0.5F, 0.25F};
  const Book book(Book::write(contents));
  EXPECT_EQ(book.find(empty), (Bounds{-2, 2}));
  EXPECT_EQ(book.findEstimate(empty)->chance, 0.25F);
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

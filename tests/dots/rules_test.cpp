#include <gmock/gmock.h>

#include <numeric>

#include "dots/graph/choices.h"
#include "dots/plain_board.h"
#include "dots/support.h"

namespace kibitzer::dots {
namespace {

using testing::ElementsAre;

Line lineOf(const Grid& grid, plain::Cell cell) {
  const int dot = grid.dotAt(cell.y / 2, cell.x / 2);
  return cell.x % 2 == 1 ? Line::rightOf(dot) : Line::below(dot);
}

TEST(DotsRules, AgreeWithThePlainTwin) {
  Random random(1);
  for (const Grid grid : {Grid{1, 1}, {1, 25}, {25, 1}, {3, 4}, {5, 5}, {7, 7}, {8, 7}, {13, 9}, {25, 25}}) {
    const int players = 2 + random.below(5);
    Board board(grid, players);
    plain::Board twin(grid.rows, grid.columns, players);
    while (!board.over()) {
      const auto open = twin.openLines();
      const LineKinds kinds = board.lineKinds();
      ASSERT_EQ(board.openLines().size(), std::ssize(open));
      for (const plain::Cell cell : open) {
        const Line line = lineOf(grid, cell);
        const int closes = twin.boxesBesideWithDrawn(cell, 3);
        ASSERT_EQ(board.boxesClosedBy(line), closes);
        ASSERT_EQ(kinds.closing.contains(line), closes > 0);
        ASSERT_EQ(kinds.safe.contains(line), closes == 0 && twin.boxesBesideWithDrawn(cell, 2) == 0);
      }
      const Line greedy = greedyLine(board, random);
      ASSERT_TRUE(std::ranges::any_of(twin.greedyChoices(), [&](auto cell) { return lineOf(grid, cell) == greedy; }));

      const plain::Cell cell = open[random.below(static_cast<int>(open.size()))];
      const Board before = board;
      board.play(lineOf(grid, cell));
      Board undone = board;
      undone.undo(lineOf(grid, cell));
      ASSERT_EQ(undone, before);
      twin.play(cell);
      ASSERT_EQ(board.turn(), twin.turn);
      for (int player = 0; player < players; ++player) ASSERT_EQ(board.score(player), twin.scores[player]);
      ASSERT_EQ(board.boxesLeft(), grid.boxes() - std::reduce(twin.scores.begin(), twin.scores.end()));
    }
    EXPECT_TRUE(twin.openLines().empty());
  }
}

TEST(DotsRules, RanksInALineSetFollowItsList) {
  const LineSet all = Board({25, 25}, 2).lineKinds().safe;
  LineList list;
  all.appendTo(list);
  ASSERT_EQ(list.size(), kMaxLines);
  for (int rank = 0; rank < list.size(); ++rank) ASSERT_EQ(all.at(rank), list[rank]);
}

TEST(DotsRules, OneBoxOrTwoEarnExactlyOneMoreLine) {
  for (const char* moves : {"a1b1 a2b2 a1a2 c1c2 b1c1 b2c2 b1b2", "a1b1 a2b2 a1a2 c1c2 b1b2"}) {
    const auto position = positionFrom(std::string("size: 2x2\nmoves: ") + moves);
    EXPECT_EQ(position->turn(), 0);
    EXPECT_GT(position->score().players[0].total, 0);
    position->play("a3-b3", {});
    EXPECT_EQ(position->turn(), 1);
  }
}

TEST(DotsRules, AnOpenChainIsNotTakenAutomatically) {
  const auto position = positionFrom("size: 1x2\nmoves: a1b1 a2b2 b1c1 b2c2 a1a2");
  EXPECT_THAT(position->legalMoves(), ElementsAre("b1-b2", "c1-c2"));
  position->play("c1-c2", {});
  position->play("b1-b2", {});
  EXPECT_EQ(position->score().players[0].total, 2);
}

TEST(DotsRules, EqualCountsTie) {
  EXPECT_THAT(positionFrom("+-+-+\n|A|B|\n+-+-+")->score().winners, ElementsAre(0, 1));
  EXPECT_THAT(positionFrom("players: 3\n+-+-+\n|C|B|\n+-+-+")->score().winners, ElementsAre(1, 2));
  EXPECT_THAT(positionFrom("turn: 1\n+-+-+\n|A|\n+-+-+")->score().winners, ElementsAre());
}

TEST(DotsRules, UndoTakesBackTheBoxTheScoreAndTheTurn) {
  const auto position = positionFrom("size: 1x2\nplayers: 3\nmoves: a1b1 a2b2 a1a2");
  const std::string before = position->positionText();
  position->play("b1b2", {});
  position->play("c1c2", {});
  EXPECT_TRUE(position->undo() && position->undo());
  EXPECT_EQ(position->positionText(), before);
  EXPECT_EQ(position->score().players[0].total, 0);
}

TEST(DotsRules, AWrongLineIsRefusedAndTheGameGoesOn) {
  const auto position = positionFrom("size: 2x2\nmoves: a1b1");
  const std::string before = position->gameText();
  for (const char* move : {"b1-a1", "c1-d1", "a3-a4", "a0-a1", "a1-b2", "a1-a1", "a1-c1", "", "a1", "a1-a2 a2-a3",
                           "a1-a99999999999999999999999"}) {
    EXPECT_THROW(position->play(move, {}), InputError) << move;
  }
  EXPECT_EQ(position->gameText(), before);
  position->play(" A2 - a1 ", {});
  EXPECT_EQ(position->history().back().move, "a1-a2");
}

}  // namespace
}  // namespace kibitzer::dots

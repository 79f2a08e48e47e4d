#include "dots/notation/turn.h"

#include <gmock/gmock.h>

#include "core/random.h"
#include "dots/support.h"

namespace kibitzer::dots {
namespace {

TEST(DotsTurn, WhatAPictureSettlesIsTheTrueTurn) {
  Random random(3);
  int settledWithBoxes = 0;
  for (int game = 0; game < 600; ++game) {
    Board board({1 + game % 3, 1 + game % 4}, 2 + game % 5);
    const int first = static_cast<int>(random.below(board.players()));
    for (board.setTurn(first); !board.over();) {
      const std::optional<int> turn = turnFromPicture(board);
      const bool hasBoxes = board.boxesLeft() < board.grid().boxes();
      ASSERT_TRUE(turn || hasBoxes);
      // Without an owner in it, a picture counts the players from whoever began.
      const int truth = hasBoxes ? board.turn() : (board.turn() - first + board.players()) % board.players();
      ASSERT_EQ(turn.value_or(truth), truth);
      settledWithBoxes += turn && hasBoxes ? 1 : 0;
      const LineList lines = board.openLines();
      board.play(lines[random.below(lines.size())]);
    }
  }
  EXPECT_GT(settledWithBoxes, 0);
}

}  // namespace
}  // namespace kibitzer::dots

#include "dots/format/turn.h"

#include <gmock/gmock.h>

#include "core/random.h"
#include "dots/support.h"

namespace kibitzer::dots {
namespace {

TEST(DotsTurn, WhatAPictureSettlesIsTheTrueTurn) {
  Random random(3);
  int settledWithBoxes = 0;
  for (int game = 0; game < 600; ++game) {
    for (Board board({1 + game % 3, 1 + game % 4}, 2 + game % 5); !board.over();) {
      const std::optional<int> turn = turnFromPicture(board);
      const bool hasBoxes = board.boxesLeft() < board.grid().boxes();
      ASSERT_TRUE(turn || hasBoxes);
      ASSERT_EQ(turn.value_or(board.turn()), board.turn());
      settledWithBoxes += turn && hasBoxes ? 1 : 0;
      const LineList lines = board.openLines();
      board.play(lines[random.below(lines.size())]);
    }
  }
  EXPECT_GT(settledWithBoxes, 600);
}

}  // namespace
}  // namespace kibitzer::dots

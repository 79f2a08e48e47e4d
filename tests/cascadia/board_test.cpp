#include <gtest/gtest.h>

#include "cascadia/rules/board.h"
#include "cascadia/rules/stack.h"
#include "core/random.h"

namespace kibitzer::cascadia {
namespace {

TEST(CascadiaBoard, CellsThatShareTheirBandsAreToldApart) {
  for (const Hex far : {Hex{16, 0}, Hex{0, -16}, Hex{17, 16}, Hex{-15, 32}}) {
    Board board;
    const LaidTile forest{kBoxTiles[0], 0};
    board.lay({0, 0}, forest);
    EXPECT_EQ(board.find(far), Board::kNone);
    EXPECT_EQ(board.around(far), 0);
    board.lay(far, forest);
    EXPECT_EQ(board.largestCorridors()[Forest], 1);
    EXPECT_EQ(board.find(far), 1);
    EXPECT_EQ(board.around({1, 0}), 1);
    EXPECT_EQ(board.around(far + kSteps[2]), 2);
  }
}

TEST(CascadiaStack, DrawsLikeTheDealWhateverWasDrawnBefore) {
  Random random(1);
  for (uint64_t deal = 0; deal < 200; ++deal) {
    UnseenTiles unseen = Table().unseen;
    while (!unseen.empty()) {
      const uint64_t seed = random.below(20) == 0 ? deal + 1 : deal;
      const int index = StackedChance(seed, 0, 0).pickTile(unseen);
      ASSERT_EQ(index, DealtChance(seed, 0, 0).pickTile(unseen));
      unseen.swapRemove(random.below(20) == 0 ? random.below(unseen.size()) : index);
    }
  }
}

TEST(CascadiaStack, DrawsTheDealsTokens) {
  Random random(2);
  for (int turn = -1; turn < 2000; ++turn) {
    StackedChance stacked(7, turn, turn % 3);
    DealtChance dealt(7, turn, turn % 3);
    for (int draw = 0; draw < 3; ++draw) {
      const Bag bag{random.below(21), random.below(21), random.below(3), 0, 1 + random.below(20)};
      ASSERT_EQ(stacked.pickToken(bag), dealt.pickToken(bag));
    }
  }
}

}  // namespace
}  // namespace kibitzer::cascadia

#include <gtest/gtest.h>

#include "cascadia/rules/board.h"
#include "cascadia/rules/state.h"
#include "core/random.h"

namespace kibitzer::cascadia {
namespace {

TEST(CascadiaBoard, CellsThatShareTheirBandsAreToldApart) {
  for (const Hex far : {Hex{16, 0}, Hex{0, -16}, Hex{17, 16}, Hex{-15, 32}}) {
    Board board;
    const LaidTile forest{kBaseBox.tiles[0], 0};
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

/// The tiles in the order in which a deal draws them from a table.
std::vector<Tile> drawAll(Table table, uint64_t deal) {
  std::vector<Tile> drawn;
  while (!table.unseen.empty()) {
    const int index = DealtChance(deal, 0, 0).pickTile(table);
    drawn.push_back(table.unseenTile(index));
    table.unseen.swapRemove(index);
  }
  return drawn;
}

// A file shows a tile, and not which copy of it, so a game that is read back may have set another copy aside.
TEST(CascadiaStack, GoesOnInTheSameOrderWhicheverCopiesWereSeen) {
  std::vector<Tile> tiles(4, kBaseBox.tiles[0]);
  tiles.insert(tiles.end(), kBaseBox.tiles.begin() + 2, kBaseBox.tiles.begin() + 30);
  Box manyCopies = kBaseBox;
  manyCopies.tiles = tiles;
  for (const Box& box : {kBaseBox, manyCopies}) {
    for (uint64_t deal = 0; deal < 100; ++deal) {
      const std::vector<Tile> whole = drawAll(Table(box), deal);
      ASSERT_NE(whole, drawAll(Table(box), deal + 1));
      const int seen = Random(deal).below(box.tileCount());
      Table table(box);
      for (const Tile tile : std::span(whole).first(seen)) ASSERT_TRUE(table.see(tile));
      ASSERT_EQ(drawAll(table, deal), std::vector(whole.begin() + seen, whole.end()));
    }
  }
}

TEST(CascadiaStack, AGameIsDealtFromTheBoxOfItsRules) {
  const Box small{.tiles = kBaseBox.tiles.first(25),
                  .starters = kBaseBox.starters.last(1),
                  .tokensPerAnimal = 27,
                  .natureTokens = 0,
                  .mostPlayers = 1};
  Rules rules;
  rules.box = &small;
  const State state = State::dealt(rules, 1, 3);
  EXPECT_EQ(state.mover().board.tile(0), small.starters[0][0]);
  EXPECT_EQ(state.table.unseen.size(), 25 - kSlots);
  EXPECT_TRUE(std::ranges::all_of(state.table.tiles, &Tile::keystone));
  EXPECT_EQ(state.table.pool(), (Bag{27, 27, 27, 27, 27}));
}

}  // namespace
}  // namespace kibitzer::cascadia

#include <gmock/gmock.h>

#include "service/game_file.h"

namespace kibitzer::service {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Player 3 is about to take the first of two boxes, and then the other.
const std::string kThreePlayers = "size: 1x2\nplayers: 3\nmoves: a1-b1 b1-c1 a2-b2 b2-c2 a1-a2\n";

GameFile fileOf(const std::string& text) { return readGameFile(text, Purpose::Play); }

TEST(Resignation, TheRestPlayOnAndTheBestOfThemWins) {
  GameFile file = fileOf("size: 1x3\nplayers: 3\nmoves: a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a1-a2 d1-d2\n");
  file.position->play("b1-b2", {});
  file.resign(0);
  EXPECT_FALSE(file.over());
  EXPECT_THAT(file.score().winners, ElementsAre());
  file.position->play("c1-c2", {});
  EXPECT_THAT(fileOf(file.text()).score().winners, ElementsAre(2));
}

TEST(Resignation, WhoeverResignedCannotWin) {
  GameFile file = fileOf(kThreePlayers);
  file.resign(2);
  for (const char* move : {"b1-b2", "c1-c2"}) file.position->play(move, {});
  EXPECT_EQ(file.score().players[2].total, 2);
  EXPECT_THAT(file.score().winners, ElementsAre(0, 1));
}

TEST(Resignation, TheLastButOneEndsTheGame) {
  GameFile file = fileOf(kThreePlayers);
  file.resign(2);
  EXPECT_THROW(file.resign(2), InputError);
  file.resign(0);
  const GameFile again = fileOf(file.text());
  EXPECT_TRUE(again.over());
  EXPECT_THAT(again.score().winners, ElementsAre(1));
}

TEST(Resignation, IsTakenBackInItsTurn) {
  GameFile file = fileOf(kThreePlayers);
  const std::string before = file.text();
  file.resign(0);
  file.position->play("b1-b2", {});
  const std::string after = file.text();
  ASSERT_TRUE(file.undo());
  EXPECT_TRUE(file.hasResigned(0));
  ASSERT_TRUE(file.undo());
  EXPECT_EQ(file.text(), before);

  file = fileOf(after);
  file.rewind(6);
  EXPECT_EQ(file.text(), after);
  file.rewind(5);
  EXPECT_EQ(file.text(), before);
}

TEST(Resignation, AVersion1ForfeitAmongThreeGoesOn) {
  const GameFile file = fileOf("forfeit: 1 resigned\n" + kThreePlayers);
  EXPECT_FALSE(file.over());
  EXPECT_THAT(file.text(), HasSubstr("resigned: 1 after 5\n"));
  EXPECT_TRUE(fileOf("forfeit: 1 it crashed\n" + kThreePlayers).over());
}

TEST(Resignation, AWrongLineIsRefused) {
  for (const auto& [line, cause] : {std::pair{"resigned: 2", "2 after 14"},
                                    {"resigned: 4 after 1", "1 to 3"},
                                    {"resigned: 1 after 6", "0 to 5"},
                                    {"resigned: 1 after 1, 1 after 2", "twice"},
                                    {"resigned: 1 after 1, 2 after 2", "forfeit: 2 resigned"},
                                    {"resigned: 1 after 1\nforfeit: 1 resigned", "has resigned"}}) {
    EXPECT_THAT([&] { fileOf(line + ("\n" + kThreePlayers)); }, testing::ThrowsMessage<InputError>(HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace kibitzer::service

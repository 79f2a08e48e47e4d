#include <gmock/gmock.h>

#include "service/engine.h"
#include "service/game_file.h"
#include "service/json.h"

namespace kibitzer::service {
namespace {

constexpr std::string_view kUnsettled = "+-+-+-+\n|A|A|A|\n+-+-+-+\n|     |\n+ + + +\n";

void expectTurnAskedFor(const std::string& text, Purpose purpose) {
  EXPECT_THAT([&] { readGameFile(text, purpose); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("add a line 'turn:'")))
      << text;
}

TEST(PictureTurn, IsAskedForWhereADoubleCrossMayHaveUpsetTheCount) {
  const std::string picture(kUnsettled);
  for (const std::string header : {"", "0\n", "players: 3\n"}) expectTurnAskedFor(header + picture, Purpose::Play);
  expectTurnAskedFor(picture + "moves: a3-b3", Purpose::Score);
  for (const std::string header : {"turn: B\n", "0 B\n", "turn: 2\n0\n"})
    EXPECT_EQ(readGameFile(header + picture, Purpose::Play).position->turn(), 1) << header;
}

TEST(PictureTurn, IsAskedForWhereItDependsOnWhoBegan) {
  expectTurnAskedFor("+-+-+ +\n|B|\n+-+ +-+", Purpose::Play);
  expectTurnAskedFor("+-+\n+ +\nmoves: a1-a2", Purpose::Score);
}

TEST(PictureTurn, IsReadFromAPictureThatSettlesIt) {
  for (const auto& [text, turn] : std::vector<std::pair<std::string, int>>{
           {"+ +\n+ +", 0},
           {"+-+\n+ +", 1},
           {"0,64\n+-+\n+ +", 1},
           {"players: 3\n+-+\n|\n+ +", 2},
           {"+-+\n|\n+ +\nmoves: b1-b2", 1},
           {"+-+-+\n|B|B|\n+-+-+", 0},
           {"+-+ +\n|A|\n+-+ +", 0},  // whoever began, the owner has just taken the box
           {"+-+ +\n|B|\n+-+ +", 1},
       }) {
    EXPECT_EQ(readGameFile(text, Purpose::Play).position->turn(), turn) << text;
  }
}

TEST(PictureTurn, AScoreNeedsNoneAndInventsNone) {
  const GameFile file = readGameFile(kUnsettled, Purpose::Score);
  EXPECT_EQ(file.score().players.at(0).total, 3);
  for (const std::string& text : {file.text(), file.position->positionText(), file.position->picture({}, "")})
    expectTurnAskedFor(text, Purpose::Play);

  Engine engine;
  for (const auto& [command, expected] : {std::pair{"score", R"("turn":null)"}, {"view", R"("error":)"}}) {
    std::string answer;
    engine.answer(
        Request::read(R"({"command":")" + std::string(command) + R"(","position":)" + jsonString(kUnsettled) + "}"),
        false, [&](const std::string& line) { answer = line; });
    EXPECT_THAT(answer, testing::HasSubstr(expected));
  }
}

TEST(StrayText, ATitleThatMayHoldMovesDrawsAWarning) {
  for (const char* text : {"After a1-b1\nmoves: a1-a2", "game: dots\nthe top line is drawn",
                           "https://example.org/dnb/board#2,b1\nmoves: a1-a2"}) {
    const std::vector<Warning> warnings = readGameFile(text, Purpose::Play).warnings();
    ASSERT_EQ(warnings.size(), 1) << text;
    EXPECT_THAT(warnings[0].message.text(kEnglish), testing::HasSubstr("is taken for a title"));
  }
}

}  // namespace
}  // namespace kibitzer::service

#include <gmock/gmock.h>

#include "core/random.h"
#include "dots/support.h"

namespace kibitzer::dots {
namespace {

std::string withoutColour(std::string text) {
  for (size_t start = text.find('\x1b'); start != std::string::npos; start = text.find('\x1b', start)) {
    text.erase(start, text.find('m', start) - start + 1);
  }
  return text;
}

TEST(DotsFormat, EverythingPrintedReadsBack) {
  Random random(2);
  for (const char* start :
       {"size: 1x1", "size: 3x4\nplayers: 6\nturn: 4", "size: 1x25", "size: 10x2", "size: 2x3\nstart: swedish",
        "size: 6x2\nstart: icelandic\nnotation: golem", "size: 1x12\nnotation: golem"}) {
    for (const auto position = positionFrom(start); !position->over();) {
      const auto moves = position->legalMoves();
      const std::string& move = moves[random.below(static_cast<int>(moves.size()))];
      for (const std::string& text : {position->gameText(), position->positionText(), position->picture({}, move),
                                      withoutColour(position->picture({.colour = true}, move))}) {
        ASSERT_EQ(boardOf(*positionFrom(text)), boardOf(*position)) << text;
        ASSERT_NE(game().evidenceIn(text::parseDocument(text)), Evidence::None) << text;
      }
      position->play(move, {});
    }
  }
}

TEST(DotsFormat, DrawnAndEmptyLinesDifferWithoutColour) {
  EXPECT_EQ(positionFrom("size: 1x2\nmoves: a1b1 a1a2 a2b2 b1b2")->picture({}, "c1-c2"),
            "    a   b   c\n"
            " 1  +---+   +\n"
            "    | B |   @\n"
            " 2  +---+   +\n"
            "\n"
            "turn: 2  # A has 0, B has 1; B to move; @ marks c1-c2\n");
}

TEST(DotsFormat, TypedFilesReadLikeCleanOnes) {
  const Board expected = boardOf(*positionFrom("size: 2x2\nmoves: a1-b1 a1-a2 a2-b2 b1-b2"));
  for (const char* text : {
           "Tuesday's game\r\nMOVES : B1A1, a2 – a1,a2b2\r\n  b1-b2\r\n\r\nSize:\t2 × 2",
           "turn: b\n.-. .\n|2|\n.-. .\n. . .",
           "  o----o    o\n  |  b |\n  o----o    o\n\n  o    o    o\nturn: 2",
           "* - *   *\n|\n*   *   *\n\n*   *   *\nmoves: a2b2\nmoves: b1b2",
           "turn: 2\n+—+  +\n|B |\n+—+  +\n\n+  +  +",
           "turn: 2\n+—+ +\n|B|\n+—+ +\n\n+ + +",
       }) {
    EXPECT_EQ(boardOf(*positionFrom(text)), expected) << text;
  }
}

TEST(DotsFormat, AutocorrectedDashesKeepTheColumnsOfAPicture) {
  const Board expected = boardOf(*positionFrom("+--+--+--+\n      |\n+--+--+--+"));
  EXPECT_EQ(boardOf(*positionFrom("+—+—+—+\n      |\n+—+—+—+")), expected);
  EXPECT_EQ(boardOf(*positionFrom("+—+—+—+\n    |\n+ + + +")), boardOf(*positionFrom("+-+-+-+\n    |\n+ + + +")));
}

TEST(DotsFormat, ErrorsGiveTheLineAndTheCause) {
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {"size: 26x3", 1, "25x25"},
      {"size: 5", 1, "rows x columns"},
      {"size 3x3", 1, "colon"},
      {"size: 2x2\nsize: 3x3", 2, "size"},
      {"size: 2x2\nplayers: 7", 2, "6"},
      {"size: 2x2\nturn: 3", 2, "2"},
      {"size: 2x2\nmovs: a1b1", 2, "moves"},
      {"size: 2x2\na1-b1", 2, "'moves:'"},
      {"size: 2x2\nhello", 2, "comment"},
      {"size: 2x2\nmoves: a1b1\n b1a1", 3, "move 2: a1-b1 is already drawn"},
      {"size: 2x2\nmoves: c3d3", 2, "a1 to c3"},
      {"size: 2x2\n+ +\n+ +", 1, "the picture has 1x1"},
      {"+-+\n| |\n+-+", 2, "no owner"},
      {"+-+\n|A\n+-+", 2, "not closed"},
      {"+-+\n|C|\n+-+", 2, "players: 3"},
      {"+--+\n|AB|\n+--+", 2, "two owners"},
      {"+--+\n |\n+--+", 2, "under a dot"},
      {"+-+\n    |\n+-+", 2, "outside"},
      {"+ + +\n+ +", 2, "2 dots"},
      {"+ +  +\n+ +  +", 1, "unevenly"},
      {"+-+\n|", 2, "bottom row"},
      {"+-+\n|\n|\n+-+", 3, "does not fit"},
      {"+-+\n|\n+-+\nThanks", 4, "'Thanks' does not fit"},
      {"+-+-\n|\n+ +\n+ +", 1, "row of dots"},
  };
  for (const auto& [text, line, cause] : cases) {
    try {
      positionFrom(text);
      ADD_FAILURE() << "accepted: " << text;
    } catch (const InputError& error) {
      EXPECT_EQ(error.line(), line) << text;
      EXPECT_THAT(error.what(), testing::HasSubstr(cause)) << text;
    }
  }
}

TEST(DotsFormat, MovesAreSaidInWords) {
  EXPECT_EQ(positionFrom("size: 2x2")->describe("c3c2"),
            "draw the line from c2 down to c3, the right side of the box in row 2, column 2");
}

}  // namespace
}  // namespace kibitzer::dots

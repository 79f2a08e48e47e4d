#include <gmock/gmock.h>

#include <array>

#include "core/random.h"
#include "render/chart.h"
#include "text/document.h"
#include "text/utf8.h"
#include "text/values.h"
#include "text/words.h"

namespace kibitzer::text {
namespace {

using namespace std::string_view_literals;

TEST(Decode, EveryEncodingGivesTheSameText) {
  for (const std::string_view bytes :
       {"Zoë\n"sv, "\xEF\xBB\xBFZoë\r\n"sv, "Zo\xEB\r"sv, "\xFF\xFEZ\0o\0\xEB\0\r\0\n\0"sv,
        "\xFE\xFF\0Z\0o\0\xEB\0\n"sv, "Z\0o\0\xEB\0\n\0"sv}) {
    EXPECT_EQ(decode(bytes), "Zoë\n");
  }
  EXPECT_EQ(decode("\xFF\xFE\x3E\xD8\x8A\xDD"), "🦊");
  EXPECT_EQ(decode("\x80 \x96"), "€ -");
}

TEST(Decode, UndoesWhatEditorsSwapIn) {
  EXPECT_EQ(decode("size：\u00A02×3\u200B a1–b1 −1\x1A"), "size: 2x3 a1-b1 -1");
  EXPECT_EQ(decode("\x1B[2J\u202E\u202C"), "\uFFFD[2J");
}

TEST(Decode, DropsInvisibleMarksThatShapeNothing) {
  EXPECT_EQ(decode("\u200Dgame:\uFE0F dots\u200C"), "game: dots");
  EXPECT_EQ(decode("👩\u200D💻 ❤\uFE0F"), "👩\u200D💻 ❤\uFE0F");
  EXPECT_EQ(decode("a1-b1、a1-a2"), "a1-b1,a1-a2");
  EXPECT_EQ(decode("\xFF\xFEZ\0\x1A"sv), "Z");
}

TEST(Decode, LeavesTheDashOfADrawingToItsReader) { EXPECT_EQ(decode("+—+ a1—b1 (—) ———"), "+—+ a1-b1 (-) ---"); }

TEST(Decode, AWrongByteOrSurrogateSpoilsOnlyItself) {
  EXPECT_EQ(decode("Zoë Zo\xEB \xC0\xAF \xED\xA0\x80 \x81 \xE2\x82"), "Zoë Zoë À¯ í € \uFFFD â‚");
  EXPECT_EQ(decode("\xFF\xFE\x3E\xD8Z\0\x8A\xDDo\0\x3E\xD8"sv), "\uFFFDZ\uFFFDo\uFFFD");
}

TEST(Decode, DropsCodeFencesAndKeepsTheLineNumbers) {
  EXPECT_EQ(decode("Look\n```text\nsize: 1x1\n``` \n"), "Look\n\nsize: 1x1\n\n");
  EXPECT_EQ(decode("~~~\n +--+\n~~~"), "\n +--+\n");
  EXPECT_EQ(decode("```size: 1x1\nmoves: a1-b1```"), "size: 1x1\nmoves: a1-b1");
  EXPECT_EQ(decode("```2,b1a2```"), "2,b1a2");
}

TEST(Decode, UndoesQuotingButNotTheMarkOfAShiftedRow) {
  const std::string table = "Hello\nnature: 1\n\n> m(B)\n  f/w p\n";
  for (const std::string_view quoted :
       {"Hello\n> nature: 1\n>\n> > m(B)\n>   f/w p\n", "> Hello\n> nature: 1\n\n>> m(B)\n>   f/w p\n",
        ">Hello\n>nature: 1\n>\n>> m(B)\n>  f/w p\n", "> Hello\n> > nature: 1\n> >\n> > > m(B)\n> >   f/w p\n"}) {
    EXPECT_EQ(decode(quoted), table) << quoted;
  }
  for (const std::string& unquoted : {table, "> Ana: look\n" + table, std::string("> m(B) # note: a bear\nf/w p")}) {
    EXPECT_EQ(decode(unquoted), unquoted);
  }
}

TEST(Decode, NeitherAFenceNorQuotingTakesPartOfABoard) {
  EXPECT_EQ(decode("```fB\n> m```"), "fB\n> m");
  EXPECT_THAT([] { decode("> nature: 1\n> m(B)\n  f/w p"); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("quote every line")));
}

TEST(Decode, NamesADocumentThatWasGivenByMistake) {
  for (const auto& [bytes, kind] : {std::pair{"%PDF-1.7\n"sv, "PDF"}, {"PK\x03\x04\x14\0"sv, "office document"}}) {
    EXPECT_THAT([text = bytes] { decode(text); }, testing::ThrowsMessage<InputError>(testing::HasSubstr(kind)));
  }
}

TEST(Decode, RefusesWhatIsNotTextOrTooLong) {
  EXPECT_THROW(decode("\x89PNG\r\n\x1A\n\0\0"sv), InputError);
  EXPECT_THROW(decode("{\\rtf1 game: dots}"), InputError);
  EXPECT_THROW(decode(std::string(kMaxInputBytes + 1, 'a')), InputError);
  EXPECT_EQ(decode(std::string(kMaxInputBytes, 'a')).size(), kMaxInputBytes);
}

TEST(Decode, AnyBytesComeOutAsValidUtf8) {
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string bytes = round % 2 == 0 ? "" : "\xFF\xFE";
    while (bytes.size() < 24) bytes += static_cast<char>(1 + random.below(255));
    const std::string decoded = decode(bytes);
    std::string again;  // a stray byte would come back as two or three
    for (std::string_view rest = decoded; !rest.empty();) appendUtf8(again, takeCharacter(rest));
    ASSERT_EQ(again, decoded);
  }
}

TEST(Document, SplitsKeysPicturesAndComments) {
  const Document document = parseDocument("My game\n\n  SIZE \t: 2x3  # rows first\n# note\n +--+ \n12:30\nmoves:");
  ASSERT_EQ(document.lines.size(), 5);
  EXPECT_EQ(document.lines[0].key, "");
  EXPECT_EQ(document.lines[1].number, 3);
  EXPECT_EQ(document.lines[1].key, "size");
  EXPECT_EQ(document.lines[1].value, "2x3");
  EXPECT_EQ(document.lines[2].text, " +--+");
  EXPECT_EQ(document.lines[3].key, "");
  EXPECT_EQ(document.lines[4].key, "moves");
  ASSERT_EQ(document.comments.size(), 2);
  EXPECT_EQ(document.lineWith(document.comments[0]), "  SIZE \t: 2x3  # rows first");
  EXPECT_EQ(document.comments[1].number, 4);
}

TEST(Words, NumbersAreStrict) {
  EXPECT_EQ(toInteger("-012"), -12);
  for (const char* wrong : {"", "+1", "1.0", "0x1", " 1", "99999999999999999999"}) EXPECT_FALSE(toInteger(wrong));
  EXPECT_THROW(readInteger({1, "players", "7", ""}, 2, 6), InputError);
}

TEST(Words, UsersTextStaysText) {
  EXPECT_EQ(printable("a\x1B[0m\n"), "a\\x1b[0m\\x0a");
  EXPECT_EQ(quote(std::string(60, 'a')), "'" + std::string(48, 'a') + "...'");
  EXPECT_EQ(displayWidth("Zoe\u0308 熊"), 6);
}

TEST(Words, SuggestsTheLikelyFix) {
  constexpr auto kKeys = std::to_array<std::string_view>({"size", "player", "players"});
  EXPECT_EQ(closest("szie", kKeys), "size");
  EXPECT_EQ(closest("PLAYRES", kKeys), "players");
  EXPECT_EQ(likelyFix("colour", kKeys).text(kEnglish), "use size, player or players");
  EXPECT_EQ(readChoice({1, "key", "Player", ""}, kKeys), 1);
  EXPECT_EQ(unknownKey({4, "sise", "", ""}, kKeys).line(), 4);
}

TEST(Words, ADurationThatRoundsUpTakesTheNextUnit) {
  EXPECT_EQ(duration(59.7), "1 min 0 s");
  EXPECT_EQ(duration(0.9999), "1.0 s");
  EXPECT_EQ(duration(0.0009999), "1.0 ms");
  EXPECT_EQ(duration(9.99), "10 s");
}

TEST(Axis, HasRoomAroundASingleValueOfAnySize) {
  for (const double value : {0.0, -3.0, 97.0, 1e17, -1e300}) {
    const render::Axis axis = render::Axis::round("", value, value);
    EXPECT_LT(axis.low, value);
    EXPECT_GT(axis.high, value);
    EXPECT_LE(axis.ticks.size(), 9);
  }
}

}  // namespace
}  // namespace kibitzer::text

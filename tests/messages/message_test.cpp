#include "messages/message.h"

#include <gmock/gmock.h>

#include <array>

namespace kibitzer {
namespace {

constexpr Language kIndonesian{"id"};

TEST(Message, TakesThePluralFormOfItsLanguage) {
  EXPECT_EQ(Message("count.players", {{"count", 1}}).text(kEnglish), "1 player");
  EXPECT_EQ(Message("count.players", {{"count", 0}}).text(kEnglish), "0 players");
  EXPECT_EQ(Message("count.players", {{"count", 1}}).text(kIndonesian), "1 pemain");
}

TEST(Message, ItsPartsAreInTheSameLanguage) {
  const std::array parts{Message::verbatim("{a}"), Message("verbatim", {{"text", Decimal{1.25, 2}}}),
                         Message("count.players", {{"count", 2}})};
  EXPECT_EQ(anyOf(parts).text(kEnglish), "{a}, 1.25 or 2 players");
  EXPECT_EQ(allOf(parts).text(kIndonesian), "{a}, 1,25 dan 2 pemain");
}

TEST(Message, EnglishStandsInForAMissingTranslation) {
  EXPECT_EQ(Message("count.players", {{"count", 1}}).text({"xx"}), "1 player");
  EXPECT_THAT(languages(), testing::IsSupersetOf({kEnglish, kIndonesian}));
}

TEST(Message, AWrongCodeOrAMissingArgumentIsAFaultOfTheProgram) {
  EXPECT_THROW(Message(std::string("no.such") + ".code").text(kEnglish), std::logic_error);
  EXPECT_THROW(Message(std::string("count.") + "players").text(kEnglish), std::logic_error);
}

}  // namespace
}  // namespace kibitzer

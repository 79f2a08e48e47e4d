#include <fmt/core.h>
#include <gmock/gmock.h>

#include "cascadia/support.h"
#include "core/files.h"

namespace kibitzer::cascadia {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string rulebook() { return readFile("examples/cascadia-score.txt", 1 << 20); }
std::string quick() { return readFile("tests/formats/cascadia-quick-1.txt", 1 << 20); }

ScoreSheet scored(const std::string& file) { return read(file, Purpose::Score).score(); }

std::string with(std::string file, std::string_view from, std::string_view to) {
  return file.replace(file.rfind(from), from.size(), to);
}

/// The kinds of a file's doubts. Nothing may be settled beside them, in the file or in a copy of it.
std::vector<std::string_view> doubted(const std::string& file) {
  const CascadiaPosition position = read(file, Purpose::Score);
  const ScoreSheet sheet = position.score();
  std::vector<std::string_view> kinds;
  for (const Doubt& doubt : sheet.doubts) kinds.push_back(doubt.kind);
  EXPECT_EQ(sheet.winners.empty(), !kinds.empty());
  EXPECT_TRUE(kinds.empty() || !sheet.players.at(0).rating);
  for (const std::string& copy : {position.positionText(), position.picture({}, "")}) {
    EXPECT_EQ(scored(copy).doubts.size(), kinds.size()) << copy;
    EXPECT_EQ(scored(copy).players.at(0).total, sheet.players.at(0).total) << copy;
  }
  return kinds;
}

TEST(CascadiaSheet, ABoardLeftOutLeavesNoWinner) {
  CascadiaPosition game = start("players: 3", 5);
  while (!game.over()) playBot(game, "brute", 1);
  const std::string whole = game.positionText();
  EXPECT_THAT(doubted(whole), IsEmpty());
  const std::string two = whole.substr(0, whole.rfind("player:"));
  EXPECT_THAT(doubted(two), ElementsAre("no_board"));
  EXPECT_EQ(scored(two).doubts.at(0).seat, 2);
  EXPECT_FALSE(scored(two).players.at(0).lines.back().known);
  EXPECT_THAT(doubted(with(whole, "players: 3", "players: 4")), ElementsAre("no_board"));
}

TEST(CascadiaSheet, ALoneBoardGetsTheSoloBonusOnlyIfItSaysSo) {
  EXPECT_THAT(doubted(rulebook()), ElementsAre("no_players"));
  EXPECT_EQ(scored(rulebook()).players.at(0).total, 91);
  EXPECT_THAT(doubted("players: 1\n" + rulebook()), IsEmpty());
  EXPECT_EQ(scored("players: 1\n" + rulebook()).players.at(0).total, 95);
}

TEST(CascadiaSheet, WhatIsMissingOrCannotBeIsNamed) {
  const std::string solo = "players: 1\n" + rulebook();
  EXPECT_THAT(doubted(with(solo, "cards: AAAAA", "")), ElementsAre("no_cards"));
  EXPECT_THAT(doubted(with(solo, "nature: 2", "")), ElementsAre("no_nature"));
  EXPECT_THAT(doubted(with(solo, "nature: 2", "nature: 9")), ElementsAre("too_much_nature"));
  EXPECT_THAT(doubted(with(solo, "fF", "fF f")), ElementsAre("too_many_tiles"));
  EXPECT_THAT(doubted(with(solo, "fF", ". . . fF")), ElementsAre("cut_off"));
  EXPECT_THAT(doubted(with(solo, "  fF", "")), ElementsAre("unfinished"));
  EXPECT_THAT(scored(with(solo, "  fF", "")).doubts.at(0).message.text(kEnglish), HasSubstr("has 22 of its 23 tiles"));
}

TEST(CascadiaSheet, AQuickScoreIsAFile) {
  const ScoreSheet sheet = scored(quick());
  EXPECT_EQ(points(sheet.players.at(0), "base"), 91);
  EXPECT_EQ(sheet.players.at(0).total, 98);
  EXPECT_EQ(sheet.players.at(1).total, 26);
  EXPECT_THAT(sheet.winners, ElementsAre(0));
  EXPECT_THAT(doubted(quick()), IsEmpty());
  EXPECT_EQ(read(quick(), Purpose::Score).positionText(), quick());
  EXPECT_THAT(refusal(quick()), HasSubstr("a quick score cannot be played on"));
  EXPECT_THAT(refusal(with(quick(), "B B H", "B B fH"), Purpose::Score), HasSubstr("27: 'fH' is not a token"));
  const std::string mixed = rulebook() + quick().substr(quick().rfind("player:"));
  EXPECT_THAT(doubted(mixed), IsEmpty());
  EXPECT_EQ(scored(mixed).players.at(0).total, 98);
}

TEST(CascadiaSheet, AQuickScoreIsChecked) {
  EXPECT_THAT(doubted("cards: AAAAA\nplayers: 1\nwetland: 11"), ElementsAre("few_tokens", "no_corridors", "no_nature"));
  EXPECT_THAT(doubted(with(quick(), "river: 2\n", "")), ElementsAre("no_corridors"));
  EXPECT_EQ(scored(with(quick(), "river: 2\n", "")).players.at(0).total, 91);
  EXPECT_THAT(doubted(with(quick(), "tokens: 3", "tokens:")), ElementsAre("few_tokens"));
  EXPECT_THAT(doubted(with(quick(), "nature: 0", "nature: 4")), ElementsAre("too_much_nature"));
  EXPECT_THAT(doubted(with(quick(), ". . B\n", "E . B\n")), ElementsAre("too_many_tokens"));
  for (const std::string size : {"0", "22"}) {
    const std::string file = with(quick(), "river: 2", "river: " + size);
    EXPECT_THAT(doubted(file), ElementsAre("corridor_size"));
    EXPECT_EQ(scored(file).players.at(0).total, 91);  // no bonus comes of a corridor that cannot be
  }
  EXPECT_THAT(doubted(with(quick(), "river: 2\nwetland: 2", "river: 16\nwetland: 16")), IsEmpty());
  EXPECT_THAT(doubted(with(quick(), "river: 2\nwetland: 2", "river: 16\nwetland: 17")), ElementsAre("corridor_sum"));
}

TEST(CascadiaSheet, AReadingIsNamedOnlyWhereItChangesATotal) {
  const auto others = [](const std::string& file) {
    const ScoreSheet sheet = scored(file);
    std::string text;
    for (const auto& [key, value, totals] : sheet.otherReadings)
      text += fmt::format("{}: {} {:+}", key, value, totals.at(0) - sheet.players.at(0).total);
    return text;
  };
  const std::string branched = "> rS rS rS\n  .  rS\n";
  EXPECT_EQ(others(branched), "branches: trim +7");
  EXPECT_EQ(others("branches: trim\n" + branched), "branches: spoil -7");
  EXPECT_EQ(others("tokens:\n> S S S\n  . S"), "branches: trim +7");
  EXPECT_EQ(others("cards: ACAAA\nfE fE fE fE fE fE fE fE fE"), "herds: flat -2");
  EXPECT_EQ(others("cards: ADAAA\nfE f fE"), "rings: gaps +1");
  EXPECT_EQ(others(rulebook()), "");
}

}  // namespace
}  // namespace kibitzer::cascadia

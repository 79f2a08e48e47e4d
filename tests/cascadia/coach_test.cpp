#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <regex>
#include <utility>

#include "cascadia/support.h"
#include "game/coach.h"

namespace kibitzer::cascadia {
namespace {

Effort workOf(uint64_t work, uint64_t seed = 0) {
  Effort effort;
  effort.work = work;
  effort.seed = seed;
  return effort;
}

/// A game in which the seats are played by the bots in turn, until `turnsLeft` are left to the mover.
CascadiaPosition played(std::string_view settings, const std::vector<std::string>& bots, uint64_t seed,
                        int turnsLeft = 0) {
  CascadiaPosition position = start(settings, seed);
  std::vector<std::unique_ptr<Bot>> seats;
  for (const std::string& bot : bots) seats.push_back(game().makeBot({bot}));
  while (position.state().mover().turnsLeft() > turnsLeft) {
    Bot& bot = *seats[position.turn() % seats.size()];
    position.play(bot.advise(position, workOf(1, seed)).moves[0].move, {seed});
  }
  return position;
}

Review reviewed(const Position& position, const Effort& effort) { return coach().review(position, effort, {}); }

std::vector<std::string> summary(const Review& review) {
  std::vector<std::string> lines;
  for (const Judgement& move : review.moves)
    lines.push_back(fmt::format("{} {} {} {}", move.best, move.loss, move.noise, move.reason.text(kEnglish)));
  return lines;
}

TEST(CascadiaReview, ThePartsAddUpToTheScoreAndNoiseIsNoMistake) {
  for (const std::string_view settings : {"players: 1", "players: 3\ncards: random", "rules: strict\ncards: DDDDD"}) {
    const CascadiaPosition position = played(settings, {"level5", "random", "best"}, 3);
    const std::vector<PlayedMove> history = position.history();
    int reports = 0;
    const Review review = coach().review(position, workOf(600), [&](int ply, const Judgement& move) {
      EXPECT_NE(move.reason.text(Language{"id"}), "") << ply;
      ++reports;
    });
    ASSERT_EQ(review.moves.size(), history.size());
    EXPECT_EQ(reports, std::ssize(history));
    std::vector<double> lost(position.players());
    for (size_t index = 0; index < history.size(); ++index) {
      const Judgement& move = review.moves[index];
      lost[history[index].player] += move.loss;
      EXPECT_GE(move.loss, 0);
      EXPECT_TRUE(move.loss > move.noise || move.grade <= Grade::Good || move.changesResult);
      EXPECT_EQ(move.better.has_value(), move.best != history[index].move);
      EXPECT_EQ(!move.theme.empty(), move.grade >= Grade::Inaccuracy);
      double gap = 0;
      for (const GapPart& part : move.reason.gap) gap += part.points;
      EXPECT_NEAR(gap, -move.loss, 1e-4);
      EXPECT_TRUE(move.accuracy > 0 && move.accuracy <= 1);
    }
    ASSERT_EQ(std::ssize(review.breakdowns), position.players());
    for (const ScoreBreakdown& breakdown : review.breakdowns) {
      EXPECT_EQ(breakdown.score, position.score().players[breakdown.seat].total);
      EXPECT_NEAR(breakdown.lost, lost[breakdown.seat], 1e-9);
      EXPECT_NEAR(breakdown.expected + breakdown.luck - breakdown.lost, breakdown.score, 1e-9);
    }
  }
}

TEST(CascadiaReview, RepeatsOnAnyNumberOfThreads) {
  const CascadiaPosition position = played("", {"level4"}, 5, 17);
  Effort effort = workOf(4000, 9);
  const Review alone = reviewed(position, effort);
  effort.threads = 3;
  const Review shared = reviewed(read(position.gameText()), effort);
  EXPECT_EQ(summary(alone), summary(shared));
  EXPECT_EQ(alone.standings, shared.standings);
}

TEST(CascadiaReview, DoesNotSeeWhatWasDrawnAfterAMove) {
  CascadiaPosition one = played("", {"level4"}, 6, 12);
  one = read(one.positionText());
  CascadiaPosition other = one;
  const std::string move = one.legalMoves()[0];
  one.play(move, {1});
  other.play(move, {2});
  ASSERT_NE(one.positionText(), other.positionText());
  EXPECT_EQ(summary(reviewed(one, workOf(4000))), summary(reviewed(other, workOf(4000))));
}

TEST(CascadiaReview, AnExactLossIsThatOfTheScorer) {
  int exact = 0;
  for (uint64_t seed = 0; seed < 6; ++seed) {
    // With a nature token, a wipe would leave the best move to chance.
    const std::string text = played("players: 1\ncards: random", {"best"}, seed, 1).positionText();
    CascadiaPosition before = read(std::regex_replace(text, std::regex("nature: [0-9]+"), "nature: 0"));
    const auto totalAfter = [&](const std::string& move) {
      CascadiaPosition end = before;
      end.play(move, {seed});
      return end.score().players[0].total;
    };
    const std::vector<std::string> moves = before.legalMoves();
    CascadiaPosition position = before;
    position.play(moves[0], {seed});
    const Judgement judged = reviewed(position, workOf(1)).moves.at(0);
    if (judged.kind != ValueKind::Exact) continue;
    int most = 0;
    for (const std::string& move : moves) most = std::max(most, totalAfter(move));
    EXPECT_EQ(totalAfter(judged.best), most);
    EXPECT_EQ(judged.loss, most - totalAfter(moves[0]));
    ++exact;
  }
  EXPECT_GT(exact, 0);
}

TEST(CascadiaReview, TakesAnyStartAndAStop) {
  CascadiaPosition position = read("players: 3\n" + kMarket + kStarter);
  EXPECT_TRUE(reviewed(position, workOf(1)).moves.empty());
  playBot(position, "brute", 1);
  const std::atomic<bool> stop = true;
  Effort effort = workOf(1'000'000'000'000);
  effort.stop = &stop;
  const Review review = reviewed(position, effort);
  ASSERT_EQ(review.breakdowns.size(), 1U);
  EXPECT_NEAR(review.breakdowns[0].luck, 0, 1e-9);
  EXPECT_NEAR(review.breakdowns[0].expected, 100, 5);
}

TEST(CascadiaReview, FinalBoardsStandBesideStrongPlayOnTheirCards) {
  Effort effort;
  effort.threads = 2;
  const Review review = reviewed(read(played("cards: family", {"brute"}, 1).positionText()), effort);
  std::map<std::string, double> means;
  double parts = 0;
  for (const auto& [key, points] : review.strongPlay) {
    means[key] = points;
    parts += key == "base" || key == "total" ? 0 : points;
  }
  EXPECT_NEAR(parts, means.at("total"), 1e-9);
  EXPECT_EQ(means.at("bonus"), 5);  // two players share 2 points in each terrain
  EXPECT_GT(means.at("base"), played("cards: family", {"brute"}, 1).score().players[0].total - 10);
}

TEST(CascadiaPuzzles, OneOfAMistakeRefusesItAndHasItsTheme) {
  int found = 0;
  CascadiaPosition position = played("", {"level2"}, 4);
  for (int turn = 0; turn < 8; ++turn) {
    CascadiaPosition after = position;
    position.undo();
    const std::string move = after.history().back().move;
    const std::optional<Puzzle> puzzle = coach().puzzleAt(position, workOf(20'000), move);
    if (!puzzle || std::ranges::count(puzzle->answers, move) > 0) continue;
    ++found;
    CascadiaPosition alone = read(position.positionText());
    alone.play(move, {});
    EXPECT_GT(reviewed(alone, workOf(20'000)).moves.at(0).loss, 0);
    EXPECT_EQ(std::ranges::count(coach().themes(), puzzle->theme, &Theme::key), 1);
  }
  EXPECT_GT(found, 2);
}

TEST(CascadiaReview, LuckAveragesZeroAndAWeakBotLosesOnDecisions) {
  const auto meanOf = [](const std::string& bot, int games) {
    ScoreBreakdown mean;
    for (int seed = 0; seed < games; ++seed) {
      for (const ScoreBreakdown& breakdown : reviewed(played("", {bot}, seed), workOf(1)).breakdowns) {
        mean.luck += breakdown.luck / (2 * games);
        mean.lost += breakdown.lost / (2 * games);
      }
    }
    return mean;
  };
  const ScoreBreakdown best = meanOf("best", 24);
  EXPECT_NEAR(best.luck, 0, 1.4);  // three standard errors
  EXPECT_LT(best.lost, 0.5);
  EXPECT_GT(meanOf("level2", 3).lost, 20);
}

TEST(CascadiaLevels, EachHasABotAndAHigherRating) {
  ASSERT_EQ(coach().levels().size(), 8U);
  int rating = 0;
  for (const Level& level : coach().levels()) {
    EXPECT_GT(level.rating, std::exchange(rating, level.rating));
    EXPECT_NO_THROW(game().makeBot({std::string(level.bot)}));
  }
}

TEST(CascadiaLevels, TheLowerOnesIgnoreTheEffortAndListEveryMove) {
  const CascadiaPosition position = played("", {"best"}, 2, 10);
  Effort all = workOf(1'000'000'000);
  all.moves = Effort::kAllMoves;
  for (const Level& level : coach().levels().first(7)) {
    const std::unique_ptr<Bot> bot = game().makeBot({std::string(level.bot)});
    const Advice advice = bot->advise(position, all);
    EXPECT_EQ(advice.moves.size(), position.legalMoves().size()) << level.bot;
    EXPECT_EQ(advice.moves[0].move, bot->advise(position, workOf(1)).moves[0].move) << level.bot;
  }
}

TEST(CascadiaLevels, EachOutscoresTheOneTwoBelow) {
  for (int level = 3; level <= 7; ++level) {
    int lead = 0;
    for (uint64_t seed = 0; seed < 6; ++seed) {
      const ScoreSheet sheet =
          played("", {fmt::format("level{}", level - 2), fmt::format("level{}", level)}, seed).score();
      lead += sheet.players[1].total - sheet.players[0].total;
    }
    EXPECT_GT(lead, 0) << level;
  }
}

}  // namespace
}  // namespace kibitzer::cascadia

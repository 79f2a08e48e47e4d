#include <gmock/gmock.h>

#include <set>

#include "dots/support.h"

namespace kibitzer::dots {
namespace {

TEST(DotsBots, MinimaxFindsTheValuesOfTheEndingsWithinItsReach) {
  int checked = 0;
  for (const SolvedCase& solved : solvedCases("tests/dots/cases/endings.jsonl")) {
    if (solved.values.size() > 12) continue;
    Effort effort;
    effort.moves = 2;
    effort.work = 400'000;
    const Advice advice = ask("minimax", *positionFrom(solved.position), effort);
    if (advice.moves[0].kind != ValueKind::Exact) continue;
    EXPECT_EQ(advice.moves[0].value, solved.value);
    for (const RatedMove& move : advice.moves) EXPECT_EQ(move.value, solved.values.at(move.move)) << solved.position;
    ++checked;
  }
  EXPECT_GE(checked, 10);
}

TEST(DotsBots, MinimaxClaimsOnlyWhatItProved) {
  Effort effort;
  effort.work = 5000;
  EXPECT_EQ(ask("minimax", *positionFrom("size: 3x3"), effort).moves[0].kind, ValueKind::Estimate);
  EXPECT_EQ(ask("minimax", *positionFrom("size: 1x1\nplayers: 3"), effort).moves[0].kind, ValueKind::AtLeast);
}

TEST(DotsBots, GreedyPicksAmongAllSafeLinesBySeed) {
  const auto position = positionFrom("size: 1x2\nmoves: a1b1 a2b2");
  std::set<std::string> picks;
  for (Effort effort; effort.seed < 50; ++effort.seed) picks.insert(ask("greedy", *position, effort).moves[0].move);
  EXPECT_THAT(picks, testing::ElementsAre("b1-c1", "b2-c2", "c1-c2"));
}

TEST(DotsBots, NoBotHasAdviceOrStepsOnceTheGameIsOver) {
  const auto position = positionFrom("+-+\n|A|\n+-+");
  Effort effort;
  effort.trace = [](const TraceStep& step) { ADD_FAILURE() << step.stage.text(kEnglish); };
  for (const std::string_view bot : game().botNames()) {
    EXPECT_TRUE(ask(std::string(bot), *position, effort).moves.empty()) << bot;
  }
}

TEST(DotsBots, EveryBotAnswersAtOnceOnTheLargestBoardWhenTimeIsUp) {
  const auto position = positionFrom("size: 25x25");
  for (const std::string_view bot : game().botNames()) {
    Effort effort;
    effort.seconds = 1e-9;
    effort.moves = Effort::kAllMoves;
    const Advice advice = ask(std::string(bot), *position, effort);
    EXPECT_EQ(advice.moves.size(), kMaxLines) << bot;
    const bool fixedEffort = bot == "level6" || bot == "level7";
    EXPECT_LT(advice.examined, fixedEffort ? 30'000 : 3 * kMaxLines) << bot;
  }
}

}  // namespace
}  // namespace kibitzer::dots

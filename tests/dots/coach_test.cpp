#include "game/coach.h"
#include <fmt/core.h>

#include <gmock/gmock.h>

#include <set>

#include "core/random.h"
#include "dots/notation/notation.h"
#include "dots/retrograde.h"
#include "dots/support.h"

namespace kibitzer::dots {
namespace {

using testing::ElementsAre;

const Coach& coach() { return *game().coach(); }

std::map<std::string, int> marginsOf(const Position& position) {
  const Board& board = boardOf(position);
  std::map<std::string, int> margins;
  const std::vector<int> values = plain::retrograde(board);
  for (const Line line : board.openLines()) {
    const int value = values[margins.size()];
    margins[lineName(board.grid(), line)] = value;
  }
  return margins;
}

/// The bots take the seats in order.
std::unique_ptr<Position> played(std::string_view start, const std::vector<std::string>& bots, uint64_t seed) {
  std::unique_ptr<Position> position = positionFrom(start);
  std::vector<std::unique_ptr<Bot>> seats;
  for (const std::string& bot : bots) seats.push_back(game().makeBot({bot}));
  Effort effort = working(1000);
  effort.seed = seed;
  while (!position->over()) position->play(seats[position->turn()]->advise(*position, effort).moves[0].move, {});
  return position;
}

TEST(DotsReview, AnExactLossIsThatOfRetrogradeAnalysis) {
  int exact = 0;
  int estimated = 0;
  for (int seed = 0; seed < 16; ++seed) {
    const std::unique_ptr<Position> position =
        played("size: 2x3", {seed % 2 == 0 ? "random" : "level4", "level1"}, seed);
    const Review review = coach().review(*position, working(seed % 4 < 2 ? 100'000 : 5), {});
    for (size_t ply = review.moves.size(); ply-- > 0;) {
      const Judgement& judged = review.moves[ply];
      const auto [seat, move] = position->history().back();
      position->undo();
      const std::map<std::string, int> margins = marginsOf(*position);
      const int best = std::ranges::max(plain::retrograde(boardOf(*position)));
      SCOPED_TRACE(position->positionText() + move);
      if (judged.changesResult) {
        EXPECT_GT(std::clamp(best, -1, 1), std::clamp(margins.at(move), -1, 1));
      }
      if (judged.grade == Grade::Forced) {
        EXPECT_EQ(margins.at(move), best);
      }
      if (judged.kind != ValueKind::Exact) {
        ++estimated;
        EXPECT_TRUE(judged.loss > judged.noise || judged.grade <= Grade::Good);
        continue;
      }
      ++exact;
      EXPECT_EQ(judged.loss, best - margins.at(move));
      EXPECT_EQ(margins.at(judged.best), best);
      EXPECT_EQ(judged.better.has_value(), judged.loss > 0);
      if (seed % 4 < 2) {
        EXPECT_EQ(judged.standings[seat], margins.at(move));
      }
    }
  }
  EXPECT_GT(exact, 150);
  EXPECT_GT(estimated, 10);
}

TEST(DotsReview, TakesThreePlayersAndALargeBoard) {
  for (const auto* start : {"size: 3x3\nplayers: 3", "size: 7x7"}) {
    const std::unique_ptr<Position> position = played(start, {"greedy", "level1", "level3"}, 1);
    int reports = 0;
    const Review review = coach().review(*position, working(300), [&](int, const Judgement&) { ++reports; });
    ASSERT_EQ(review.moves.size(), position->history().size());
    EXPECT_EQ(reports, std::ssize(review.moves));
    for (int seat = 0; seat < position->players(); ++seat) {
      EXPECT_EQ(review.moves.back().standings.at(seat), boardOf(*position).margin(seat));
    }
  }
}

TEST(DotsReview, GradesNoOpeningLineOfWhichTheEngineHasNoOpinion) {
  const auto position = positionFrom("size: 7x7\nmoves: d4-e4 a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a1-a2");
  const Review review = coach().review(*position, working(20'000), nullptr);
  for (const Judgement& move : std::span(review.moves).first(7)) {
    EXPECT_EQ(std::pair(move.grade, move.loss), std::pair(Grade::Ungraded, 0.0));
    EXPECT_THAT(move.reason.text(kEnglish), testing::HasSubstr("no opinion"));
  }
}

TEST(DotsReview, JudgesTheOpeningFirstAndNamesTheKindOfEachMistake) {
  const std::unique_ptr<Position> position = played("size: 5x5", {"level1", "level3"}, 2);
  std::vector<int> order;
  const Review review =
      coach().review(*position, working(2000), [&](int ply, const Judgement&) { order.push_back(ply); });
  EXPECT_THAT(std::vector(order.begin(), order.begin() + 3), ElementsAre(0, 1, 2));
  EXPECT_EQ(std::set(order.begin(), order.end()).size(), review.moves.size());
  for (const Judgement& move : review.moves)
    EXPECT_EQ(std::ranges::count(coach().themes(), move.theme, &Theme::key), move.grade >= Grade::Inaccuracy ? 1 : 0);
}

TEST(DotsPuzzles, TheAnswersAreAllTheBestLines) {
  int found = 0;
  for (int seed = 0; seed < 20; ++seed) {
    const std::unique_ptr<Position> position = played("size: 3x3", {"level4", "level2"}, seed);
    while (position->undo() && boardOf(*position).linesLeft() <= 14) {
      const std::optional<Puzzle> puzzle = coach().puzzleAt(*position, {}, std::nullopt);
      if (!puzzle) continue;
      ++found;
      const int best = std::ranges::max(plain::retrograde(boardOf(*position)));
      for (const auto& [move, margin] : marginsOf(*position)) {
        EXPECT_EQ(std::ranges::count(puzzle->answers, move), margin == best ? 1 : 0) << puzzle->position << move;
      }
    }
  }
  EXPECT_GT(found, 50);
}

TEST(DotsLessons, TheHintsPassEveryStepAndAnyFirstLineIsAnswered) {
  ASSERT_EQ(coach().lessons().size(), 7U);
  for (const Lesson& lesson : coach().lessons()) {
    for (int step = 0; step < std::ssize(lesson.steps); ++step) {
      SCOPED_TRACE(fmt::format("{} {}", lesson.key, step + 1));
      const std::unique_ptr<Position> position = positionFrom(lesson.steps[step].position);
      if (!lesson.steps[step].asksForMoves) continue;
      for (const std::string& move : position->legalMoves()) {
        EXPECT_NE(coach().teach(lesson, step, *position, move).reason.text(kEnglish), "");
      }
      Feedback feedback;
      while (feedback.outcome == Feedback::Outcome::GoOn) {
        const std::string move = coach().lessonHint(lesson, step, *position);
        feedback = coach().teach(lesson, step, *position, move);
        position->play(move, {});
        for (const std::string& reply : feedback.replies) position->play(reply, {});
      }
      EXPECT_EQ(feedback.outcome, Feedback::Outcome::Passed) << feedback.reason.text(kEnglish);
    }
  }
}

std::unique_ptr<Position> stepOf(std::string_view lesson, int step, std::string_view moves = "") {
  std::unique_ptr<Position> position =
      positionFrom(std::ranges::find(coach().lessons(), lesson, &Lesson::key)->steps.at(step - 1).position);
  for (size_t at = 0; at < moves.size(); at += 6) position->play(moves.substr(at, 5), {});
  return position;
}

/// The exact margins of the lines whose reasons have the words, best first.
std::vector<int> marginsWith(const Position& position, std::string_view words = "") {
  Effort effort = working(10'000'000, Effort::kAllMoves);
  effort.explain = false;  // the lessons' reasons tell of no continuation
  const Advice advice = ask("best", position, effort);
  const std::vector<Reason> reasons = coach().explain(position, advice, {}).moves;
  std::vector<int> margins;
  for (size_t at = 0; at < reasons.size(); ++at) {
    EXPECT_EQ(advice.moves[at].kind, ValueKind::Exact);
    if (reasons[at].text(kEnglish).find(words) != std::string::npos)
      margins.push_back(static_cast<int>(advice.moves[at].value));
  }
  return margins;
}

TEST(DotsLessons, TheCountsInTheirTextsAreTrue) {
  using testing::Each;
  using testing::Lt;
  const auto best = [](const std::unique_ptr<Position>& position) { return marginsWith(*position).at(0); };
  const auto safe = [](const std::unique_ptr<Position>& position) { return marginsWith(*position, "A safe line:"); };
  EXPECT_THAT(safe(stepOf("greedy", 1)), ElementsAre());
  EXPECT_THAT(safe(stepOf("greedy", 2)), ElementsAre(5, -9, -9));
  EXPECT_EQ(best(stepOf("greedy", 4)), 5);
  EXPECT_THAT(safe(stepOf("sacrifice", 1)), ElementsAre(-4, -4));
  EXPECT_EQ(best(stepOf("sacrifice", 2)), 2);
  EXPECT_EQ(best(stepOf("sacrifice", 3)), 2);
  EXPECT_THAT(marginsWith(*stepOf("double-cross", 1, "b1-b2 c1-c2"), "Takes every box"), ElementsAre(0));
  EXPECT_EQ(best(stepOf("double-cross", 2)), 4);
  EXPECT_THAT(marginsWith(*stepOf("double-cross", 3), "half-hearted"), ElementsAre(Lt(0), Lt(0)));
  EXPECT_EQ(best(stepOf("loops", 1)), 4);
  EXPECT_THAT(marginsWith(*stepOf("loops", 1, "a2-b2 b2-b3"), "Takes every box"), ElementsAre(0, 0));
  EXPECT_THAT(marginsWith(*stepOf("loops", 2), "Control is worth only 2 boxes, less than its price of 4"),
              testing::SizeIs(3));
  EXPECT_EQ(best(stepOf("loops", 3)), 0);
  std::vector<int> walls = marginsWith(*stepOf("mirror", 2));
  EXPECT_EQ(walls[0], 0);
  walls.erase(walls.begin());
  EXPECT_THAT(walls, Each(-4));
  EXPECT_THAT(safe(stepOf("long-chain-rule", 2)), ElementsAre(Lt(0), Lt(0)));
  const std::vector<int> winningControl = marginsWith(*stepOf("long-chain-rule", 5), "It wins the fight for control");
  EXPECT_THAT(winningControl, testing::AllOf(testing::Not(ElementsAre()), Each(Lt(0))));

  const std::vector<PlayedMove> counted = stepOf("long-chain-rule", 3)->history();
  int turns = 1;
  for (size_t ply = 1; ply < counted.size(); ++ply) turns += counted[ply].player != counted[ply - 1].player ? 1 : 0;
  EXPECT_EQ(turns, 17);
}

TEST(DotsLevels, EachOutscoresTheOneTwoBelow) {
  const std::span<const Level> levels = coach().levels();
  for (size_t level = 2; level < 6; ++level) {
    EXPECT_GT(levels[level].rating, levels[level - 1].rating);
    int lead = 0;
    for (int seed = 0; seed < 16; ++seed) {
      std::vector<std::string> bots{std::string(levels[level].bot), std::string(levels[level - 2].bot)};
      if (seed % 2 == 1) std::ranges::reverse(bots);
      lead += boardOf(*played("size: 5x5", bots, seed)).margin(seed % 2);
    }
    EXPECT_GT(lead, 0) << levels[level].bot;
  }
}

TEST(DotsLevels, TheFirstSixIgnoreTheEffort) {
  Random random(4);
  const DotsPosition position({greedyGame({5, 5}, 32, random), {}});
  Effort hurried;
  hurried.seconds = 1e-9;
  for (const Level& level : coach().levels().first(6)) {
    const Advice one = ask(std::string(level.bot), position, hurried);
    const Advice other = ask(std::string(level.bot), position, working(1'000'000'000));
    EXPECT_EQ(one.moves[0].move, other.moves[0].move) << level.bot;
    EXPECT_EQ(one.examined, other.examined) << level.bot;
  }
}

}  // namespace
}  // namespace kibitzer::dots

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "cascadia/coach/course.h"
#include "cascadia/rules/scoring.h"
#include "cascadia/support.h"

namespace kibitzer::cascadia {
namespace {

using Result = Feedback::Outcome;

const Lesson& lessonNamed(std::string_view key) { return *std::ranges::find(coach().lessons(), key, &Lesson::key); }

std::vector<std::string> greediestMoves(const Position& position) {
  Effort effort;
  effort.moves = Effort::kAllMoves;
  const Advice advice = game().makeBot({"brute"})->advise(position, effort);
  std::vector<std::string> moves;
  for (const RatedMove& rated : advice.moves) {
    if (rated.score == advice.moves[0].score) moves.push_back(rated.move);
  }
  return moves;
}

TEST(CascadiaLessons, TheHintsPassEveryStepAndSomeMoveFailsIt) {
  ASSERT_EQ(coach().lessons().size(), 12U);
  for (const Lesson& lesson : coach().lessons()) {
    for (int step = 0; step < std::ssize(lesson.steps); ++step) {
      SCOPED_TRACE(fmt::format("{} {}", lesson.key, step + 1));
      CascadiaPosition position = read(lesson.steps[step].position);
      EXPECT_EQ(warningsOf(position), "");
      if (!lesson.steps[step].asksForMoves) continue;
      EXPECT_TRUE(std::ranges::any_of(position.legalMoves(), [&](const std::string& move) {
        return coach().teach(lesson, step, position, move).outcome != Result::Passed;
      }));
      Feedback feedback;
      while (feedback.outcome == Result::GoOn) {
        const std::string move = coach().lessonHint(lesson, step, position);
        feedback = coach().teach(lesson, step, position, move);
        position.play(move, {});
      }
      EXPECT_EQ(feedback.outcome, Result::Passed) << feedback.reason.text(kEnglish);
    }
  }
}

TEST(CascadiaLessons, ATargetIsTheMostThatCanBeHadAndIsInItsText) {
  Course course("cascadia.lesson.");
  for (const auto add : {addTurn, addCorridors, addCards, addNature, addPairs, addBonuses, addLastTurn}) add(course);
  int counted = 0;
  for (const Lesson& lesson : course.lessons()) {
    for (int step = 0; step < std::ssize(lesson.steps); ++step) {
      const Task& task = course.taskOf(lesson, step);
      if (task.target == 0 || task.kind == Task::Kind::Wipe) continue;
      ++counted;
      const CascadiaPosition start = read(lesson.steps[step].position);
      const auto pointsIn = [&](const CascadiaPosition& position) {
        const Score score = scoreAll(position.state())[start.turn()];
        return task.kind == Task::Kind::Wildlife   ? score.wildlife[task.which]
               : task.kind == Task::Kind::Corridor ? score.corridors[task.which]
               : task.kind == Task::Kind::Nature   ? score.nature
               : task.kind == Task::Kind::Total    ? score.total()
                                                   : score.base();
      };
      int most = 0;
      for (const std::string& move : start.legalMoves()) {
        CascadiaPosition next = start;
        next.play(move, {});
        most = std::max(most, pointsIn(next) - pointsIn(start));
      }
      EXPECT_EQ(task.target, most) << lesson.key << step + 1;
      for (const Language language : {kEnglish, Language{"id"}}) {
        EXPECT_NE(lesson.steps[step].text(language).find(fmt::format(" {}", most)), std::string::npos);
      }
    }
  }
  EXPECT_EQ(counted, 30);
}

TEST(CascadiaLessons, WhereTheHighestScoreIsSaidToBeWrongItFails) {
  for (const auto& [key, step] : {std::pair("patience", 0), {"patience", 1}, {"patience", 2}, {"corridors", 2}}) {
    const CascadiaPosition position = read(lessonNamed(key).steps[step].position);
    for (const std::string& move : greediestMoves(position)) {
      EXPECT_EQ(coach().teach(lessonNamed(key), step, position, move).outcome, Result::TryAgain)
          << key << step + 1 << ' ' << move;
    }
  }
}

}  // namespace
}  // namespace kibitzer::cascadia

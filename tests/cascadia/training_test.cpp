#include <gtest/gtest.h>

#include <cmath>

#include "cascadia/train/shard.h"
#include "core/error.h"

namespace kibitzer::cascadia {
namespace {

TEST(TrainingShard, HasOneGamesScoreForEachGame) {
  const auto readBack = [](ScoreSums score) {
    constexpr TrainingPlan kPlan{.games = 1};
    return readShard(writeShard(std::vector{PlayedGame{score, {}}}, kPlan, 0), kPlan, 0).front().score;
  };
  EXPECT_EQ(readBack({1, 0, 97.5, 0}).standard, 97.5);
  for (const ScoreSums score : std::vector<ScoreSums>{
           {1, 0, NAN, 0}, {0, 1, 0, 1e300}, {1, 0, -1, 0}, {1, 0, 90, 90}, {2, -1, 90, 0}, {1, 1, 90, 90}, {}}) {
    EXPECT_THROW(readBack(score), InputError);
  }
}

}  // namespace
}  // namespace kibitzer::cascadia

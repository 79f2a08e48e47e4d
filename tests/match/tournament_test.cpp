#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/random.h"
#include "match/statistics.h"
#include "match/tournament/pairings.h"
#include "match/tournament/ratings.h"

namespace kibitzer::match {
namespace {

TEST(Ratings, ManyGamesGiveTheTextbookLeadAndError) {
  const std::vector<Rating> ratings = fitRatings(2, std::vector<Encounter>{{0, 1, 10'000, 7500}});
  EXPECT_NEAR(ratings[0].elo - ratings[1].elo, 190.85, 0.1);
  EXPECT_NEAR(ratings[0].elo + ratings[1].elo, 0, 1e-6);
  EXPECT_NEAR(2 * ratings[0].error, 173.72 / std::sqrt(10'000 * 0.75 * 0.25), 0.01);
}

TEST(Ratings, ACleanSweepIsFiniteAndStillALead) {
  double last = 0;
  for (const double games : {20, 200, 200'000}) {
    const Rating winner = fitRatings(2, std::vector<Encounter>{{0, 1, games, games}})[0];
    EXPECT_GT(winner.elo, std::max(last, 1.96 * winner.error));
    EXPECT_LT(winner.elo + 1.96 * winner.error, 2000);
    last = winner.elo;
  }
}

TEST(Ratings, IntervalsCoverTheTruth) {
  constexpr int kPlayers = 9;
  const auto truth = [](int player) { return 60.0 * (player - 4); };
  Random random(1);
  int covered = 0;
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<Encounter> encounters;
    for (const auto& [first, second] : roundRobin(kPlayers)) {
      Encounter& encounter = encounters.emplace_back(Encounter{first, second, 10});
      for (int game = 0; game < 10; ++game)
        encounter.points += random.below(10'000) < 10'000 * shareOf(truth(first) - truth(second)) ? 1 : 0;
    }
    const std::vector<Rating> ratings = fitRatings(kPlayers, encounters);
    for (int player = 0; player < kPlayers; ++player)
      covered += std::abs(ratings[player].elo - truth(player)) < 1.96 * ratings[player].error ? 1 : 0;
  }
  EXPECT_NEAR(covered / (200.0 * kPlayers), 0.95, 0.02);
}

TEST(Pairings, ARoundRobinHasEachPairOnce) {
  const std::vector<Pairing> pairings = roundRobin(21);
  EXPECT_EQ(pairings.size(), 210U);
  EXPECT_EQ(std::set(pairings.begin(), pairings.end()).size(), 210U);
}

TEST(Pairings, SwissRoundsGiveEveryoneEnoughNewOpponents) {
  Random random(2);
  for (int entrants = 2; entrants <= 25; ++entrants) {
    for (const int rounds : {1, 3, 6}) {
      std::vector<int> ranking(entrants);
      std::iota(ranking.begin(), ranking.end(), 0);
      std::set<Pairing> met;
      for (auto next = swissRound(ranking, met, rounds); !next.empty(); next = swissRound(ranking, met, rounds)) {
        for (const Pairing& pairing : next) ASSERT_TRUE(met.insert(pairing).second);
        random.shuffle(ranking);
      }
      for (const int entrant : ranking) {
        const auto has = [&](const Pairing& pairing) { return pairing.first == entrant || pairing.second == entrant; };
        EXPECT_GE(std::ranges::count_if(met, has), std::min(rounds, entrants - 1));
      }
      EXPECT_LE(std::ssize(met), entrants * rounds / 2 + 3);
    }
  }
}

TEST(Pairings, SwissNeighboursMeet) {
  EXPECT_EQ(swissRound(std::vector{3, 0, 2, 1}, {}, 1), (std::vector<Pairing>{{0, 3}, {1, 2}}));
}

TEST(Sprt, AnEqualBotIsNoWorseAndAWeakOneIsWorse) {
  Random random(3);
  for (const auto& [elo, right] : {std::pair(0, Sprt::Verdict::Stronger), {-60, Sprt::Verdict::NotStronger}}) {
    int wrong = 0;
    for (int trial = 0; trial < 100; ++trial) {
      Sprt sprt({.elo = 60, .noWorse = true});
      while (sprt.verdict() == Sprt::Verdict::Undecided) sprt.add(random.below(10'000) < 10'000 * shareOf(elo) ? 1 : 0);
      wrong += sprt.verdict() == right ? 0 : 1;
    }
    EXPECT_LE(wrong, 9) << elo;
  }
}

}  // namespace
}  // namespace kibitzer::match

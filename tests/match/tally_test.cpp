#include "match/tally.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <set>

namespace kibitzer::match {
namespace {

Plan planOf(std::string_view bots, int players, int64_t games) {
  Plan plan;
  plan.players = players;
  plan.games = games;
  for (const char bot : bots) plan.bots.push_back({{bot}, {bot}});
  return plan;
}

/// `change` may alter each outcome before it is counted.
Tally tallyOf(const Plan& plan, const std::vector<std::vector<int>>& totalsBySeat,
              const std::function<void(Outcome&)>& change = nullptr) {
  Tally tally(plan);
  for (const std::vector<int>& totals : totalsBySeat) {
    Outcome outcome;
    outcome.game = tally.games;
    outcome.fingerprint = tally.games;
    for (const int total : totals) {
      outcome.seats.emplace_back().total = total;
      outcome.seats.back().first = total == std::ranges::max(totals);
    }
    if (change) change(outcome);
    tally.add(outcome);
  }
  tally.finish();
  return tally;
}

TEST(Schedule, EveryBotHasEverySeatEquallyOnEachDeal) {
  const Schedule schedule(planOf("abcd", 3, 24));
  std::map<std::tuple<int64_t, int, int>, int> sittings;
  for (int game = 0; game < 24; ++game) {
    const Fixture fixture = schedule.fixture(game);
    for (int seat = 0; seat < 3; ++seat) ++sittings[{fixture.deal, seat, fixture.botOfSeat[seat]}];
  }
  EXPECT_EQ(sittings.size(), 2 * 3 * 4);
  for (const auto& [sitting, count] : sittings) EXPECT_EQ(count, 3);
}

TEST(Schedule, NoBotAlwaysFollowsTheSameOne) {
  const Schedule schedule(planOf("abc", 3, 60));
  std::set<std::vector<int>> orders;
  for (int game = 0; game < 60; ++game) orders.insert(schedule.fixture(game).botOfSeat);
  EXPECT_EQ(orders.size(), 6);
}

TEST(Schedule, SelfPlayHasADealForEveryGame) {
  EXPECT_EQ(Schedule(planOf("aaaa", 4, 8)).fixture(7).deal, 7);
  EXPECT_EQ(Schedule(planOf("aaab", 4, 8)).fixture(7).deal, 1);
}

TEST(Schedule, ShardsHoldEveryGameOnce) {
  for (int games = 1; games < 30; ++games) {
    const Schedule schedule(planOf("abc", 3, games));
    std::multiset<int64_t> played;
    for (int index = 1; index <= 4; ++index) {
      for (int place = 0; place < schedule.gamesIn({index, 4}); ++place) {
        EXPECT_EQ(schedule.shardOf(*played.insert(schedule.gameOf({index, 4}, place)), 4), index);
      }
    }
    ASSERT_EQ(std::ssize(played), games);
    for (int game = 0; game < games; ++game) EXPECT_EQ(played.count(game), 1);
  }
}

TEST(Tally, AMatchWorkedByHand) {
  // With the seats swapped in every second game, a scores 6, 2 | 4, 8.
  const Tally tally = tallyOf(planOf("ab", 2, 4), {{6, 2}, {6, 2}, {4, 4}, {0, 8}});
  const BotTally& a = tally.bots[0];
  EXPECT_EQ(std::tuple(a.wins, a.draws, a.losses), std::tuple(2, 1, 1));
  EXPECT_DOUBLE_EQ(a.scores.total.value(), 5);
  EXPECT_DOUBLE_EQ(a.scores.total.error(), 1);
  EXPECT_DOUBLE_EQ(tally.pairs[0].share.value(), 0.625);
  EXPECT_DOUBLE_EQ(tally.pairs[0].share.error(), 0.125);
  EXPECT_DOUBLE_EQ(tally.pairs[0].margin.value(), 2);
}

TEST(Tally, SelfPlayTakesEachGamesMeanAsAUnit) {
  const Tally tally = tallyOf(planOf("aa", 2, 2), {{80, 100}, {102, 82}});
  EXPECT_DOUBLE_EQ(tally.overall.total.value(), 91);
  EXPECT_DOUBLE_EQ(tally.overall.total.error(), 1);
}

void forfeit(Outcome& outcome, int seat) {
  outcome.forfeit = {seat, "crash: gone"};
  for (int each = 0; each < std::ssize(outcome.seats); ++each) outcome.seats[each].first = each != seat;
}

TEST(Tally, AForfeitCountsForTheResultAlone) {
  const Tally tally = tallyOf(planOf("ab", 2, 4), {{100, 90}, {92, 98}, {12, 15}, {94, 96}}, [](Outcome& outcome) {
    if (outcome.game == 2) forfeit(outcome, 1);
  });
  EXPECT_EQ(std::tuple(tally.bots[0].wins, tally.bots[1].forfeits, tally.deals), std::tuple(4, 1, 2));
  EXPECT_DOUBLE_EQ(tally.bots[0].scores.total.value(), 98);
  EXPECT_DOUBLE_EQ(tally.bots[1].scores.total.value(), 92);
  EXPECT_DOUBLE_EQ(tally.pairs[0].margin.value(), 6);
  EXPECT_DOUBLE_EQ(tally.pairs[0].share.value(), 1);
}

TEST(Tally, AThirdBotsForfeitDecidesNothingBetweenTheOthers) {
  const Plan plan = planOf("abc", 3, 3);
  const Tally tally = tallyOf(plan, {{3, 2, 1}, {3, 2, 1}, {3, 2, 1}}, [&](Outcome& outcome) {
    const std::vector<int> seats = Schedule(plan).fixture(outcome.game).botOfSeat;
    forfeit(outcome, static_cast<int>(std::ranges::find(seats, 2) - seats.begin()));
  });
  EXPECT_EQ(tally.pairs[0].share.groups(), 0);
  EXPECT_DOUBLE_EQ(tally.pairs[1].share.value(), 1);
}

TEST(Tally, ARepeatedGameIsNoEvidence) {
  Plan plan = planOf("ab", 2, 200);
  plan.sprt.emplace();
  std::vector<std::vector<int>> totals;
  for (int game = 0; game < 200; ++game) totals.push_back({1 - game % 2, game % 2});  // a wins from both seats
  EXPECT_EQ(tallyOf(plan, totals).sprt->verdict(), Sprt::Verdict::Stronger);

  const Tally tally = tallyOf(plan, totals, [](Outcome& outcome) { outcome.fingerprint %= 2; });
  EXPECT_EQ(std::tuple(tally.repeats, tally.pairs[0].share.groups()), std::tuple(198, 1));
  EXPECT_EQ(tally.sprt->verdict(), Sprt::Verdict::Undecided);
  EXPECT_TRUE(tally.settled());
}

TEST(Tally, RepeatsFromOneSeatDoNotFavourTheOther) {
  // Whoever starts wins, a always in the same way.
  const Tally tally = tallyOf(planOf("ab", 2, 40), std::vector<std::vector<int>>(40, {1, 0}), [](Outcome& outcome) {
    if (outcome.game % 2 == 0) outcome.fingerprint = 0;
  });
  EXPECT_DOUBLE_EQ(tally.pairs[0].share.value(), 0.5);
}

TEST(Tally, SoloBotsMeetOnTheDeal) {
  const Tally tally = tallyOf(planOf("ab", 1, 4), {{90}, {80}, {70}, {70}});
  EXPECT_DOUBLE_EQ(tally.pairs[0].share.value(), 0.75);
  EXPECT_DOUBLE_EQ(tally.pairs[0].margin.value(), 5);
}

}  // namespace
}  // namespace kibitzer::match

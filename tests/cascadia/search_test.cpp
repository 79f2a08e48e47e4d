#include <gtest/gtest.h>

#include <numeric>

#include "cascadia/engine/sampling.h"
#include "cascadia/engine/selection.h"
#include "cascadia/engine/win_model.h"
#include "cascadia/engine_support.h"
#include "cascadia/rules/legal.h"
#include "cascadia/rules/scoring.h"

namespace kibitzer::cascadia {
namespace {

/// Drafts of one pair, each `step` behind the one before by the evaluator.
Selection selectionOf(int count, double step) {
  std::vector<Selection::Arm> arms;
  for (int index = 0; index < count; ++index)
    arms.push_back({Move::draft(0, 0, {index, 0}, 0, std::nullopt), {-step * index, -step * index}});
  return {arms, 6};
}

/// In every future all arms share the same luck, and `hidden` alone gains `gain` in its third turn.
void runSelection(Selection& selection, double turns, int hidden, double gain) {
  while (turns > 0) {
    for (const int arm : selection.next(16)) {
      const Schedule::Stage& stage = selection.schedule().stage(selection.arms()[arm].stage() + 1);
      Selection::Differences sums{};
      sums[0].lead = stage.futures * (Random(stage.firstFuture).unit() - 0.5) * 4;
      if (arm == hidden) sums[2].lead = stage.futures * gain;
      selection.advance(arm, sums);
      turns -= stage.futures * stage.depth;
    }
    selection.estimate();
  }
}

TEST(CascadiaSelection, LuckThatAllMovesShareChangesNoGap) {
  Selection selection = selectionOf(12, 0.1);
  runSelection(selection, 2000, -1, 0);
  EXPECT_GT(selection.arms()[0].stage(), selection.arms()[11].stage() + 5);
  for (const Selection::Arm& arm : selection.arms())
    EXPECT_NEAR(arm.estimate.lead - selection.arms()[0].estimate.lead, arm.prior.lead, 1e-9);
}

TEST(CascadiaSelection, AMoveThatFellBehindIsTakenUpAgainGivenTime) {
  constexpr int kHidden = 7;
  Selection selection = selectionOf(12, 0.1);
  runSelection(selection, 200, kHidden, 1.2);
  EXPECT_EQ(selection.leader().move, selection.arms()[0].move);
  runSelection(selection, 100'000, kHidden, 1.2);
  EXPECT_EQ(selection.leader().move, selection.arms()[kHidden].move);
}

TEST(CascadiaSelection, EachStageLeavesLessUnknown) {
  for (const int turnsAhead : {1, 5, kTurns - 1}) {
    const Schedule schedule(turnsAhead);
    for (int stage = 1; stage < 60; ++stage) {
      EXPECT_LT(schedule.stage(stage).gapVariance, schedule.stage(stage - 1).gapVariance);
      EXPECT_LE(schedule.stage(stage).depth, turnsAhead);
    }
    EXPECT_EQ(schedule.stage(60).depth, turnsAhead);
    EXPECT_LT(schedule.stage(60).valueError, schedule.stage(0).valueError / 5);
  }
}

TEST(CascadiaSearch, UsesAllItsWorkAndTriesEachPair) {
  for (int seed = 0; seed < 4; ++seed) {
    const State state = afterEngineTurns(2, 6 + 7 * seed, seed);
    const SearchResult result = engine().think(state, effortOf(30'000, Goal::Win, Effort::kAllMoves));
    EXPECT_GE(result.examined, 30'000 * 9 / 10);
    EXPECT_LE(result.examined, 30'000 * 5 / 4);
    for (int slot = 0; slot < kSlots; ++slot) {
      const auto ofThePair = [&](const RootMove& each) {
        return each.move.kind == Move::Kind::Draft && each.move.tileSlot == slot && !each.move.split();
      };
      // The lead within a pair may have changed hands in the last step.
      EXPECT_GT(std::ranges::find_if(result.moves, ofThePair)->futures, 0) << seed << ' ' << slot;
      EXPECT_TRUE(
          std::ranges::any_of(result.moves, [&](const RootMove& each) { return ofThePair(each) && each.futures >= 8; }))
          << seed << ' ' << slot;
    }
    // Searched or not, moves of nearly the same worth have nearly the same chance.
    for (size_t index = 1; index < result.moves.size(); ++index) {
      const RootMove& better = result.moves[index - 1];
      const RootMove& worse = result.moves[index];
      ASSERT_LE(*better.win - *worse.win, 0.25 * (better.utility - worse.utility) + 1e-12);
    }
  }
}

TEST(CascadiaSearch, TriesClearsWipesAndSplitsInFuturesToo) {
  std::array<int, 3> tried{};
  for (int seed = 0; seed < 12; ++seed) {
    State state = afterEngineTurns(1, 4 + seed, seed);
    state.seats[0].nature = 3;
    if (seed % 2 == 0) state.table.tokens = {Hawk, Hawk, Hawk, Fox};
    for (const RootMove& each : engine().think(state, effortOf(5000, Goal::Base)).moves) {
      if (each.futures == 0) continue;
      tried[0] += each.move.kind == Move::Kind::Clear ? 1 : 0;
      tried[1] += each.move.kind == Move::Kind::Wipe ? 1 : 0;
      tried[2] += each.move.split() ? 1 : 0;
    }
  }
  EXPECT_GT(std::ranges::min(tried), 0);
}

TEST(CascadiaSearch, TheLastTurnButOneIsWorthWhatPlayingItOutAverages) {
  for (int seed = 0; seed < 3; ++seed) {
    const State state = afterEngineTurns(1, kTurns - 2, seed);
    const RootMove best = engine().think(state, effortOf(80'000, Goal::Base)).bestDraft();
    constexpr int kPlays = 500;
    double sum = 0;
    for (int play = 0; play < kPlays; ++play) {
      State next = state;
      for (int step = 0; !next.over(); ++step) {
        SampledChance chance(deriveSeed(play, step));
        next.play(step == 0 ? best.move : engine().think(next, effortOf(1, Goal::Base, 1)).moves[0].move, chance);
      }
      sum += scoreAll(next)[0].base();
    }
    EXPECT_NEAR(sum / kPlays, best.base, 0.25);
  }
}

TEST(CascadiaSearch, AdvisesADraftAtEitherEndOfAVeryWideBoard) {
  for (const int direction : {1, -1}) {
    // One row of tiles. At one end is a river with a lone bear, and the first pair can add to both.
    State state = State::dealt({}, 1, 3);
    Board& board = state.seats[0].board = {};
    constexpr int kLength = 20;
    for (int index = 0; index < kLength; ++index) {
      const Terrain terrain = index < kLength - 5 ? kTerrains[index % 2 * 2] : River;
      board.put(board.lay({direction * index, 0}, {{terrain, terrain, 1U << Hawk}, 0}),
                index == kLength - 1 ? Bear : Hawk);
    }
    state.table.tiles.fill({River, River, 1U << Bear});
    state.table.tokens = {Bear, Elk, Salmon, Elk};
    for (const uint64_t work : {1, 5000}) {
      const Move move = engine().think(state, effortOf(work, Goal::Base, 1)).moves[0].move;
      EXPECT_EQ(scoreAfter(state, move).wildlife[Bear], 4) << direction << ' ' << work;
      EXPECT_EQ(scoreAfter(state, move).corridors[River], 6);
    }
  }
}

TEST(CascadiaWinChance, TheChancesAddUpToOneAndFollowTheLead) {
  for (int players = 2; players <= kMaxPlayers; ++players) {
    const WinModel& model = WinModel::learnt(players);
    Standings standings{players};
    standings.turnsLeft.fill(10);
    EXPECT_NEAR(model.chances(standings)[0], 1.0 / players, 1e-9);
    standings.values[1].base = 3;
    const WinChances midway = model.chances(standings);
    EXPECT_NEAR(std::reduce(midway.begin(), midway.end()), 1, 1e-9);
    EXPECT_GT(midway[1], 1.0 / players + 0.1);
    standings.turnsLeft.fill(1);
    EXPECT_GT(model.chances(standings)[1], midway[1] + 0.05);
  }
}

TEST(CascadiaWinChance, ABlunderCanLoseAGameThatEveryFutureWins) {
  State state = afterEngineTurns(2, 36, 2);
  const auto advice = [&](uint64_t work) {
    return engine().think(state, effortOf(work, Goal::Win, Effort::kAllMoves)).moves;
  };
  state.seats[1] = state.seats[0];
  while (advice(1)[0].win < 0.995) ++state.seats[0].nature;
  const std::vector<RootMove> moves = advice(150'000);
  EXPECT_GT(moves[0].win, 0.95);
  EXPECT_LT(moves.back().win, 0.8);
}

TEST(CascadiaSearch, AUsefulClearComesBeforeEveryMoveThatItLeavesOpen) {
  int useful = 0;
  for (int seed = 0; seed < 10; ++seed) {
    State state = afterEngineTurns(1, 3 + seed, seed);
    state.table.tokens = {Hawk, Hawk, Hawk, Bear};
    if (engine().think(state, effortOf(1, Goal::Base)).moves[0].move != Move::clear()) continue;
    ++useful;
    const Move move = engine().think(state, effortOf(4000, Goal::Base)).moves[0].move;
    EXPECT_TRUE(move == Move::clear() || (move.endsTurn() && move.tokenSlot != 3)) << seed;
  }
  EXPECT_GT(useful, 2);
}

TEST(CascadiaWinChance, NeitherEffortNorHavingTheMoveFlattersAPlayer) {
  constexpr int kPositions = 24;
  double gainWithEffort = 0;
  double excessOfTheTwo = 0;
  for (int seed = 0; seed < kPositions; ++seed) {
    State state = afterEngineTurns(2, 2 + seed, seed);
    const SearchResult searched = engine().think(state, effortOf(12'000));
    const double chance = searched.moves[0].win.value();
    EXPECT_NEAR(searched.chances.value()[state.turn], chance, 1e-9);
    gainWithEffort += (chance - engine().think(state, effortOf(1)).moves[0].win.value()) / kPositions;
    const int mover = state.turn;
    SampledChance draws(mix(seed));
    state.play(searched.moves[0].move, draws);
    excessOfTheTwo += (chance - engine().think(state, effortOf(3000)).chances.value()[mover]) / kPositions;
  }
  EXPECT_NEAR(gainWithEffort, 0, 0.02);
  EXPECT_NEAR(excessOfTheTwo, 0, 0.03);
}

}  // namespace
}  // namespace kibitzer::cascadia

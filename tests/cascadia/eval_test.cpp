#include <gtest/gtest.h>

#include <set>

#include "cascadia/engine/evaluator.h"
#include "cascadia/rules/legal.h"
#include "cascadia/rules/scoring.h"
#include "cascadia/train/self_play.h"
#include "core/cpu.h"
#include "core/error.h"

namespace kibitzer::cascadia {
namespace {

/// Visits every turn of games of every kind. Moves are random, so boards are of every shape, some too wide to see
/// whole.
template <class Visit>
void forEachTurn(int games, Visit visit) {
  const auto evaluator = std::make_unique<Evaluator>(*Model::shipped());
  for (int seed = 0; seed < games; ++seed) {
    Random random(seed);
    const SelfPlayConfig config = SelfPlayConfig::pick(random);
    State state = State::dealt(config.rules, std::min(config.players, 2), seed);
    for (int step = 0; !state.over(); ++step) {
      BoardSummaries summaries;
      for (int seat = 0; seat < state.players; ++seat)
        summaries[seat] = evaluator->estimator().summaryOf(state.rules, state.seats[seat].board);
      const SeatContext context = SeatContext::of(state, state.turn, summaries, config.playToWin);
      evaluator->setPosition(state.mover(), state.table, context);
      std::vector<Move> moves = legalMoves(state);
      visit(*evaluator, state, context, moves);
      Move move = moves[random.below(static_cast<int>(moves.size()))];
      if (seed % 8 == 7) move = *std::ranges::max_element(moves, {}, [](const Move& each) { return each.cell.q; });
      DealtChance chance(seed, step, 0);
      state.play(move, chance);
    }
  }
}

TEST(CascadiaEval, TheWindowNeverFoldsOntoItself) {
  std::vector<Hex> hexes;
  for (int q = -Window::kRadius; q <= Window::kRadius; ++q) {
    for (int r = -Window::kRadius; r <= Window::kRadius; ++r) {
      if (Window::contains({q, r})) hexes.push_back({q, r});
    }
  }
  EXPECT_EQ(countBits(kWindowCells), 91);
  for (const Hex a : hexes) {
    EXPECT_EQ(Window::place(Window::cellAt(a)), a);
    for (const Hex b : hexes)
      EXPECT_EQ((Window::ring(Window::cellAt(a)) & Window::bit(Window::cellAt(b))) != 0, distance(a, b) == 1);
  }
}

TEST(CascadiaEval, ProposesLegalDraftsAndCountsTheirPointsAsTheRulesDo) {
  int wide = 0;
  std::set<int> habitatRows;
  std::set<int> wildlifeRows;
  forEachTurn(64, [&](Evaluator& evaluator, const State& state, const SeatContext&, const std::vector<Move>& legal) {
    ValueEstimator& estimator = evaluator.estimator();
    const bool whole = estimator.bitboards().whole;
    wide += whole ? 0 : 1;
    if (!evaluator.bestDraft(kRolloutWidth)) return;
    for (const auto& [candidate, value] : evaluator.valued()) {
      const Move move = estimator.moveOf(candidate);
      ASSERT_NE(std::ranges::find(legal, move), legal.end());
      Seat after = state.mover();
      after.place(move, state.table);
      const EncodedDraft encoded = estimator.encode(candidate, candidate);
      if (whole) {
        ASSERT_EQ(encoded.corridorPoints + encoded.otherPoints, scoreSeat(state.rules, after).base());
      }
      ASSERT_LT(std::ranges::max(encoded.habitat), HabitatShape::kRows);
      ASSERT_LT(std::ranges::max(encoded.wildlife), WildlifeShape::kRows);
      habitatRows.insert(encoded.habitatRows);
      wildlifeRows.insert(encoded.wildlifeRows);
    }
  });
  EXPECT_GT(wide, 0);
  EXPECT_EQ(*habitatRows.rbegin(), HabitatShape::kRows);
  EXPECT_EQ(*wildlifeRows.rbegin(), WildlifeShape::kRows);
}

TEST(CascadiaEval, AGuessIsTheSumOfTheTermsThatTrainingChanges) {
  forEachTurn(16, [&](Evaluator& evaluator, const State&, const SeatContext&, const std::vector<Move>&) {
    if (!evaluator.bestDraft(kRolloutWidth)) return;
    const PriorModel::Weights& weights =
        Model::shipped()->prior.weights[PriorModel::phase(evaluator.estimator().turnsLeft())];
    for (ValuedDraft draft : evaluator.valued()) {
      Candidate& candidate = draft.candidate;
      const bool onNewTile = candidate.spot == evaluator.estimator().bitboards().siteCells[candidate.site];
      SiteScores scores;
      evaluator.prior().score(candidate.pair, onNewTile ? MovePrior::kOnNewTile : candidate.spot, scores);
      candidate.rotation = lowestBit(evaluator.prior().likelyRotations(candidate.pair.tileSlot, candidate.site, 0));
      float sum = 0;
      for (const uint16_t term : evaluator.prior().terms(candidate)) sum += weights[term];
      ASSERT_NEAR(scores.at(candidate.site), sum, 1e-3);
    }
  });
}

TEST(CascadiaEval, IncrementalVectorValuesEqualFreshPortableOnes) {
  int turn = 0;
  forEachTurn(16, [&](Evaluator& evaluator, const State& state, const SeatContext& context, const std::vector<Move>&) {
    evaluator.bestDraft(kTrainingWidth);
    if (++turn % 5 != 0) return;
    allowAvx2(false);
    const auto fresh = std::make_unique<Evaluator>(*Model::shipped());
    fresh->setPosition(state.mover(), state.table, context);
    fresh->bestDraft(kTrainingWidth);
    allowAvx2(true);
    ASSERT_EQ(fresh->valued().size(), evaluator.valued().size());
    for (size_t index = 0; index < fresh->valued().size(); ++index) {
      EXPECT_EQ(fresh->valued()[index].value.base, evaluator.valued()[index].value.base);
      EXPECT_EQ(fresh->valued()[index].value.bonus, evaluator.valued()[index].value.bonus);
    }
  });
}

TEST(CascadiaEval, AModelIsSmallAndAnyDamageIsFound) {
  std::string bytes = Model::shipped()->toBytes();
  EXPECT_LE(bytes.size(), 8'000'000);
  EXPECT_EQ(Model::fromBytes(bytes)->toBytes(), bytes);
  EXPECT_THROW(Model::fromBytes(std::string_view(bytes).substr(0, bytes.size() - 1)), InputError);
  bytes[bytes.size() / 2] ^= 1;
  EXPECT_THROW(Model::fromBytes(bytes), InputError);
  const auto unsound = std::make_unique<Model>(*Model::shipped());
  unsound->wildlife.headBias[3][0] = std::numeric_limits<float>::quiet_NaN();
  EXPECT_THROW(Model::fromBytes(unsound->toBytes()), InputError);
}

}  // namespace
}  // namespace kibitzer::cascadia

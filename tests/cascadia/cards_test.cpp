#include "cascadia/rules/cards.h"

#include <gtest/gtest.h>

#include "cascadia/engine/brute.h"
#include "cascadia/eval/wildlife_view.h"
#include "cascadia/rules/scorers.h"
#include "cascadia/rules/scoring.h"
#include "cascadia/view/earners.h"

namespace kibitzer::cascadia {
namespace {

/// A point for each other animal in the same row, however far away: no narrower reach than the default would do.
constexpr auto kEachOtherInRow = [](const auto& s) {
  int total = 0;
  for (const int own : EachBit(s.own())) {
    for (const int other : EachBit(s.others())) total += s.grid.place(own).r == s.grid.place(other).r ? 1 : 0;
  }
  return total;
};

/// The A cards, but for this one.
Rules rulesWith(const Card& card) {
  Rules rules;
  rules.cards[card.animal.value()] = &card;
  return rules;
}

template <class Visit>
void forEachBruteTurn(const Rules& rules, Visit visit) {
  State state = State::dealt(rules, 1, 5);
  for (int turn = 0; !state.over(); ++turn) {
    visit(state);
    DealtChance chance(5, turn, 0);
    state.play(bruteChoice(state, turn).best.move, chance);
  }
  EXPECT_GT(sumOf(scoreSeat(rules, state.mover()).wildlife), 20);
}

TEST(CascadiaCards, NamesReadBack) {
  for (const std::string_view name : {"ABCDA", "DDDDD", "family", "intermediate"})
    EXPECT_EQ(nameOf(cardsNamed(name).value()), name);
  EXPECT_EQ(cardsNamed("aaaaa"), kDefaultCards);
  for (const std::string_view name : {"", "A", "AAAA", "AAAAAA", "AAAA1", "famil"}) EXPECT_FALSE(cardsNamed(name));
}

TEST(CascadiaCards, TheDefaultReachGivesTheGainOfEveryDraft) {
  for (const Animal animal : kAnimals) {
    const Card card{.animal = animal, .name = "X", .scorer = kEachOtherInRow};
    forEachBruteTurn(rulesWith(card), [](const State& state) {
      for (const auto& [move, score] : bruteRanking(state, 0)) ASSERT_EQ(score, scoreAfter(state, move).base());
    });
  }
}

TEST(CascadiaCards, ACardWithoutFeaturesHasItsOwnPointsAndAnothersPattern) {
  const auto cache = std::make_unique<PatternCache>();
  const auto viewOf = [&](const Rules& rules, const Board& board) {
    PerAnimal<Area> tokens{};
    for (const int tile : EachBit(board.occupied())) {
      EXPECT_TRUE(Window::contains(board.place(tile)));
      tokens[board.token(tile).value()] |= Window::bit(Window::cellAt(board.place(tile)));
    }
    WildlifeView view;
    view.look(rules, tokens, *cache);
    return view;
  };
  Seat seat;
  Random random(3);
  for (int cell = 0; cell < 25; ++cell)
    seat.board.put(seat.board.lay({cell % 5 - 2, cell / 5 - 2}, {}), kAnimals[random.below(kAnimalCount)]);
  for (const Animal animal : kAnimals) {
    const std::array cards{Card{.animal = animal, .name = "X", .scorer = kEachOtherInRow, .evaluatedAs = "D"},
                           Card{.animal = animal,
                                .name = "Y",
                                .points = {0, 7, 1},
                                .scorer = kEachGroup,
                                .reach = {.others = Reach::Others::Nowhere},
                                .evaluatedAs = "D"}};
    const WildlifeView lender = viewOf(rulesWith(*findCard(animal, "D")), seat.board);
    for (const Card& card : cards) {
      const WildlifeView view = viewOf(rulesWith(card), seat.board);
      EXPECT_EQ(view.points, sumOf(scoreSeat(rulesWith(card), seat).wildlife));
      const auto inputs = [&](const WildlifeView& seen) {
        const Pattern& p = seen.patterns[animal];
        return std::tuple(p.features.weights, p.code, p.jump, p.main, p.other, p.fresh, p.around);
      };
      EXPECT_TRUE(inputs(view) == inputs(lender));
    }
  }
}

TEST(CascadiaCards, TheDefaultEarnersLeaveOutAGroupThatIsTooLargeToScore) {
  const Card card{.animal = Bear, .name = "X", .points = {0, 0, 5, 0}, .scorer = kEachGroup};
  Board board;
  for (const int q : {0, 1, 2, 4, 5, 7}) board.put(board.lay({q, 0}, {}), Bear);
  EXPECT_EQ(scoringTokens(board, rulesWith(card), Bear), 0b011000);
}

}  // namespace
}  // namespace kibitzer::cascadia

#pragma once

#include <cstdint>

#include "cascadia/rules/box.h"
#include "cascadia/rules/cards.h"

namespace kibitzer::cascadia {

constexpr int kTurns = 20;
static_assert(kTurns <= Board::kMaxOfAnAnimal);

enum class RuleSet : uint8_t {
  Official,
  Matching,  ///< a new tile must match terrain on an edge, unless it can do so nowhere
  Strict,    ///< it must match, the token must be placed, and second place has no bonus
};

struct Rules {
  Cards cards = kDefaultCards;
  RuleSet set = RuleSet::Official;
  Readings readings;
  bool bonuses = true;  ///< whether the largest corridors earn bonuses
  const Box* box = &kBaseBox;

  friend constexpr bool operator==(const Rules& a, const Rules& b) = default;
};

/// What one animal's card scores.
template <class Grid>
int scoreAnimal(const Grid& grid, const Rules& rules, const Tokens<Grid>& tokens, Animal animal) {
  return rules.cards[animal]->score(grid, tokens, animal, rules.readings);
}

}  // namespace kibitzer::cascadia

#pragma once

#include <cstdint>

#include "cascadia/rules/tile.h"

namespace kibitzer::cascadia {

constexpr int kMaxPlayers = 4;
constexpr int kTurns = 20;

/// Family and Intermediate replace all five cards at once.
enum class Card : uint8_t { A, B, C, D, Family, Intermediate };
constexpr int kCardKinds = 6;

constexpr bool scoresGroupsAlone(Card card) { return card >= Card::Family; }

enum class RuleSet : uint8_t {
  Official,
  Matching,  ///< a new tile must match terrain on an edge, unless it can do so nowhere
  Strict,    ///< it must match, the token must be placed, and second place has no bonus
};

/// The three places where the published cards are read two ways. The defaults are all false.
struct Readings {
  bool flatHerds = false;        ///< elk C: a group of more than 8 scores 28, and is not split
  bool ringsWithGaps = false;    ///< elk D: any elk around one centre are a ring
  bool trimmedBranches = false;  ///< salmon: one with three neighbours is left out, and the rest of its group scores

  friend constexpr bool operator==(Readings a, Readings b) = default;
};

struct Rules {
  PerAnimal<Card> cards{};
  RuleSet set = RuleSet::Official;
  Readings readings;
  bool bonuses = true;  ///< whether the largest corridors earn bonuses

  friend constexpr bool operator==(const Rules& a, const Rules& b) = default;
};

}  // namespace kibitzer::cascadia

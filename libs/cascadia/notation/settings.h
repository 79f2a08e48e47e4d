#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "cascadia/rules/rules.h"
#include "text/document.h"

namespace kibitzer::cascadia {

/// The keys that a file and a new game have in common.
inline constexpr std::array<std::string_view, 8> kSettingKeys{"cards",   "rules", "players", "scenario",
                                                              "bonuses", "herds", "rings",   "branches"};

/// In the order of RuleSet, and so with the default first.
inline constexpr std::array<std::string_view, 3> kRuleSets{"official", "matching", "strict"};
/// The value of `cards` that draws them for a new game.
inline constexpr std::string_view kRandomCards = "random";

struct ReadingKey {
  std::string_view key;
  std::array<std::string_view, 2> values;  ///< the default first
  bool Readings::* flag;
};
inline constexpr std::array<ReadingKey, 3> kReadingKeys{{{"herds", {"split", "flat"}, &Readings::flatHerds},
                                                         {"rings", {"unbroken", "gaps"}, &Readings::ringsWithGaps},
                                                         {"branches", {"spoil", "trim"}, &Readings::trimmedBranches}}};

struct Settings {
  Rules rules;
  std::optional<int> players;
  int scenario = 0;
  bool cardsGiven = false;  ///< by `cards` or by `scenario`
};

/// Reads the lines that have a setting's key. `cards: random` is allowed only with a seed.
Settings readSettings(const text::Document& document, std::optional<uint64_t> seed);

/// A saved game names all its readings, so that its score never depends on a default.
enum class NamedReadings : uint8_t { Unusual, All };

/// The lines for the cards and for whatever else is not the default.
std::string settingsText(const Rules& rules, int scenario, NamedReadings named = NamedReadings::Unusual);

}  // namespace kibitzer::cascadia

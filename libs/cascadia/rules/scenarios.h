#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "cascadia/rules/scoring.h"
#include "game/score_sheet.h"

namespace kibitzer::cascadia {

/// Scenarios are numbered from 1.
constexpr int kScenarioCount = 15;

Cards scenarioCards(int scenario);

/// The total to reach, then each goal, as the board stands. `starter` is the set of the starter's own tiles.
std::vector<GoalCheck> scenarioGoals(int scenario, const Rules& rules, const Board& board, Board::Cells starter,
                                     const Score& score);

/// What a solo total is called; nothing below 60.
std::optional<std::string_view> soloRating(int total);

}  // namespace kibitzer::cascadia

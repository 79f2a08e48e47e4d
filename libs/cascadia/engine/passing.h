#pragma once

#include <span>

#include "cascadia/engine/evaluator.h"
#include "cascadia/engine/search_result.h"

// In a solo scenario a value has a goal term: kPointsOfAPass times the chance of failing, taken off. So the search
// needs to know nothing of goals, and among moves that are equally safe it still plays for points.
namespace kibitzer::cascadia {

constexpr float kPointsOfAPass = 100;
/// A goal that is failed multiplies the chance by this and not by 0. The engine can be wrong to give one up, so the
/// others should keep some pull.
constexpr float kChanceOfAFailedGoal = 0.03F;

/// How many times as uncertain a gap between two moves is with this goal term as with none.
double leadUnit(double goalTerm);

/// The chance to tell the user, unless it is proved: from 1% to 99%.
double unprovedChance(double chance);

/// The chance of passing after a legal move before the last turn, which has that goal term, for a player who goes on
/// with a short search.
double chanceOfPassing(const State& state, const Move& move, double goalTerm);

/// A move may be put below one with a slightly smaller chance, for its points. It is then given that chance.
/// Moves that fail for certain go last.
void putChancesInOrder(std::span<RootMove> bestFirst);

/// As weighReplacements, and says how much of each gain is in the goal term. `bases` has the base scores of the drafts
/// whose worth is given.
Replacements weighReplacementsToPass(const MarketValues& worth, const MarketValues::Level& bases, const Table& table,
                                     bool cleared, Wipes wipes);

}  // namespace kibitzer::cascadia

#pragma once

#include "cascadia/eval/goals/progress.h"

// A fox scores 7 on its card B only if its six neighbours are three pairs. Three such foxes take at least 16 of a
// game's 20 tokens, so the board must follow a plan from the first turn.
namespace kibitzer::cascadia {

/// The cells of the three foxes.
using FoxPlan = std::array<uint8_t, 3>;
constexpr int kMostFoxPlans = 6;
using FoxPlans = FixedVector<FoxPlan, kMostFoxPlans>;

/// Of the plans that can still be finished, those that take the fewest tokens and tiles.
FoxPlans shortestFoxPlans(const Afterstate& after);

Progress foxPlanProgress(const FoxPlan& plan, const Afterstate& after);

}  // namespace kibitzer::cascadia

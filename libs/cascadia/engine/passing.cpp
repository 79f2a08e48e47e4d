#include "cascadia/engine/passing.h"

#include <algorithm>
#include <cmath>

#include "cascadia/rules/scenarios.h"
#include "core/exponential.h"

namespace kibitzer::cascadia {
namespace {

/// How much the unit of a lead grows with the standard deviation of the result.
constexpr double kUnitOfDoubt = 12;
/// The goal term is that of a player without search. A search of 0.1 s adds this to the log odds, times the root of the
/// turns that it has left. `cascadia_goals_bench test` measures it.
constexpr double kLogOddsOfASearch = 0.33;

double chanceOf(double goalTerm) {
  return std::clamp(1 + goalTerm / kPointsOfAPass / (1 - kChanceOfAFailedGoal), 0.0, 1.0);
}

}  // namespace

double leadUnit(double goalTerm) {
  const double chance = chanceOf(goalTerm);
  return 1 + kUnitOfDoubt * std::sqrt(chance * (1 - chance));
}

double unprovedChance(double chance) { return std::clamp(chance, 0.01, 0.99); }

double chanceOfPassing(const State& state, const Move& move, double goalTerm) {
  Seat after = state.mover();
  if (move.kind == Move::Kind::Draft) after.place(move, state.table);
  if (move.kind == Move::Kind::Wipe) --after.nature;
  if (move.kind == Move::Kind::Pass) ++after.passes;
  if (provedFailed(state.scenario, state.rules, after)) return 0;
  const double chance = chanceOf(goalTerm);
  const double raised = chance * exponential(kLogOddsOfASearch * std::sqrt(state.mover().turnsLeft() - 2));
  return unprovedChance(raised / (raised + 1 - chance));
}

void putChancesInOrder(std::span<RootMove> bestFirst) {
  std::ranges::stable_partition(bestFirst, [](const RootMove& rootMove) { return rootMove.win > 0; });
  double ceiling = 1;
  for (RootMove& rootMove : bestFirst) rootMove.win = ceiling = std::min(ceiling, *rootMove.win);
}

// A slight tilt towards base points changes hardly any choice, so what it adds to a gain is that gain's base points.
Replacements weighReplacementsToPass(const MarketValues& worth, const MarketValues::Level& bases, const Table& table,
                                     bool cleared, Wipes wipes) {
  constexpr float kTilt = 0.01F;
  MarketValues tilted = worth;
  for (int spent = 0; spent <= worth.spendable; ++spent) {
    for (int slot = 0; slot < kSlots; ++slot) {
      for (const Animal animal : kAnimals)
        tilted.bySpent[spent][slot][animal] += kTilt * (bases[slot][animal] - static_cast<float>(spent));
    }
  }
  Replacements replacements = weighReplacements(worth, table, cleared, wipes, Horizon::OneReplacement);
  const Replacements withTilt = weighReplacements(tilted, table, cleared, wipes, Horizon::OneReplacement);
  for (int index = 0; index < replacements.size(); ++index) {
    Replacement& replacement = replacements[index];
    replacement.goalGain = replacement.gain - (withTilt[index].gain - replacement.gain) / kTilt;
  }
  return replacements;
}

}  // namespace kibitzer::cascadia

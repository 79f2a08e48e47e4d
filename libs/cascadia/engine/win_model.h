#pragma once

#include <array>

#include "cascadia/engine/evaluator.h"

namespace kibitzer::cascadia {

/// Each seat's value as of its latest draft.
struct Standings {
  int players = 0;
  std::array<Value, kMaxPlayers> values{};
  std::array<int, kMaxPlayers> turnsLeft{};
};

/// By the seat. They add up to 1.
using WinChances = std::array<double, kMaxPlayers>;

/// Takes each seat's final total to be normal around its value, and independent of the others'.
struct WinModel {
  // The variance of a total is the sum of three parts.
  double varianceAtTheEnd;
  double varianceOfATurn;
  double varianceOfARoot;  ///< times the square root of the turns left
  double gainOfATurn;      ///< what having one more turn to come than a rival is worth, beyond the values
  double bonusWeight;
  double regression = 0;  ///< the share of a lead that is lost on average, times the root of the turns left

  /// What `cascadia_calibration_bench fit` learnt from the results of games.
  static const WinModel& learnt(int players);

  double variance(int turnsLeft) const;
  double shareKept(double turnsLeft) const;
  /// A seat's expected total, less an amount that is the same for all.
  double expected(Value value, int turnsLeft) const {
    return value.base + bonusWeight * value.bonus + gainOfATurn * turnsLeft;
  }
  /// The slope of the logistic curve that is closest to the chance of beating one rival.
  double logOddsOfAPoint(int turnsLeft, int rivalsTurnsLeft) const;
  WinChances chances(const Standings& standings) const;
};

}  // namespace kibitzer::cascadia

#include "cascadia/engine/win_model.h"

#include <algorithm>
#include <cmath>

#include "cascadia/engine/exponential.h"

namespace kibitzer::cascadia {
namespace {

/// The standard normal distribution function, to within 0.001.
double normalBelow(double z) { return 1 / (1 + exponential(-z * (1.5976 + 0.0706 * z * z))); }

}  // namespace

const WinModel& WinModel::learnt(int players) {
  // For two, three and four players. A larger table counts as the largest.
  static constexpr std::array<WinModel, 3> kModels{{
      {0.931, 0.278, 1.260, 0.094, 0.591},
      {0.681, -0.130, 2.249, 0.131, 0.614},
      {0.623, 0.025, 1.498, 0.118, 0.695},
  }};
  return kModels[std::clamp<int>(players - 2, 0, kModels.size() - 1)];
}

double WinModel::variance(int turnsLeft) const {
  constexpr double kLeast = 0.05;  // a fit may be negative where it has few games
  return std::max(varianceAtTheEnd + varianceOfATurn * turnsLeft + varianceOfARoot * std::sqrt(turnsLeft), kLeast);
}

double WinModel::logOddsOfAPoint(int turnsLeft, int rivalsTurnsLeft) const {
  return 1.7 / std::sqrt(variance(turnsLeft) + variance(rivalsTurnsLeft));
}

// A seat wins if its total is above every other, which is summed over its own total in steps of half a deviation.
WinChances WinModel::chances(const Standings& standings) const {
  constexpr int kLastStep = 8;
  std::array<double, kMaxPlayers> means{};
  std::array<double, kMaxPlayers> spreads{};
  for (int seat = 0; seat < standings.players; ++seat) {
    means[seat] = expected(standings.values[seat], standings.turnsLeft[seat]);
    spreads[seat] = std::sqrt(variance(standings.turnsLeft[seat]));
  }
  WinChances chances{};
  double sum = 0;
  for (int step = -kLastStep; step <= kLastStep; ++step) {
    const double z = step / 2.0;
    const double density = exponential(-z * z / 2);
    for (int seat = 0; seat < standings.players; ++seat) {
      double chance = density;
      for (int rival = 0; rival < standings.players; ++rival) {
        if (rival != seat) chance *= normalBelow((means[seat] + z * spreads[seat] - means[rival]) / spreads[rival]);
      }
      chances[seat] += chance;
      sum += chance;
    }
  }
  for (double& chance : chances) chance /= sum;
  return chances;
}

}  // namespace kibitzer::cascadia

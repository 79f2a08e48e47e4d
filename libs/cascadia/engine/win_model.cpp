#include "cascadia/engine/win_model.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/exponential.h"

namespace kibitzer::cascadia {
namespace {

/// The standard normal distribution function, to within 0.001.
double normalBelow(double z) { return 1 / (1 + exponential(-z * (1.5976 + 0.0706 * z * z))); }

}  // namespace

const WinModel& WinModel::learnt(int players) {
  // For two, three and four players. A larger table counts as the largest.
  static constexpr std::array<WinModel, 3> kModels{{
      {0.549, 0.129, 1.761, -0.001, 0.577, 0.011},
      {0.710, -0.100, 2.156, 0.108, 0.632, 0.078},
      {0.480, 0.038, 1.462, 0.094, 0.699, 0.046},
  }};
  return kModels[std::clamp<int>(players - 2, 0, kModels.size() - 1)];
}

double WinModel::variance(int turnsLeft) const {
  constexpr double kLeast = 0.05;  // a fit may be negative where it has few games
  return std::max(varianceAtTheEnd + varianceOfATurn * turnsLeft + varianceOfARoot * std::sqrt(turnsLeft), kLeast);
}

double WinModel::shareKept(double turnsLeft) const { return 1 - regression * std::sqrt(turnsLeft); }

double WinModel::logOddsOfAPoint(int turnsLeft, int rivalsTurnsLeft) const {
  return 1.7 / std::sqrt(variance(turnsLeft) + variance(rivalsTurnsLeft));
}

// A seat wins if its total is above every other, which is summed over its own total in steps of half a deviation.
WinChances WinModel::chances(const Standings& standings) const {
  constexpr int kLastStep = 8;
  const double kept =
      shareKept(std::reduce(standings.turnsLeft.begin(), standings.turnsLeft.begin() + standings.players, 0.0) /
                standings.players);
  std::array<double, kMaxPlayers> means{};
  std::array<double, kMaxPlayers> spreads{};
  for (int seat = 0; seat < standings.players; ++seat) {
    means[seat] = kept * expected(standings.values[seat], standings.turnsLeft[seat]);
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

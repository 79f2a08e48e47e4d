#pragma once

#include <algorithm>
#include <concepts>

namespace kibitzer {

/// e to the x, nearly, by arithmetic that rounds alike on every machine.
constexpr double exponential(double x) {
  double power = 1 + std::clamp(x, -200.0, 200.0) / 4096;
  for (int doubling = 0; doubling < 12; ++doubling) power *= power;
  return power;
}

/// The chance that has these log odds.
template <std::floating_point Real>
constexpr Real logistic(Real logOdds) {
  return static_cast<Real>(1 / (1 + exponential(-logOdds)));
}

}  // namespace kibitzer

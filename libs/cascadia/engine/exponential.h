#pragma once

#include <algorithm>

namespace kibitzer::cascadia {

/// e to the x, nearly, by arithmetic that rounds alike on every machine.
constexpr double exponential(double x) {
  double power = 1 + std::clamp(x, -200.0, 200.0) / 4096;
  for (int doubling = 0; doubling < 12; ++doubling) power *= power;
  return power;
}

}  // namespace kibitzer::cascadia

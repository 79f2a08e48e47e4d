#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace kibitzer::cascadia {

/// Whether a goal of `scenarioGoals` forbids something. No tile or token ever moves, so such a goal stays broken.
inline bool isProhibition(std::string_view goal) {
  constexpr std::array<std::string_view, 5> kProhibitions{"no bear next to an elk", "forest never next to river",
                                                          "no elk on forest", "mountain never next to prairie",
                                                          "wetland never next to river"};
  return std::ranges::count(kProhibitions, goal) > 0;
}

}  // namespace kibitzer::cascadia

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "cascadia/rules/rules.h"

// The tables printed on the scoring cards.
namespace kibitzer::cascadia {

/// Points by a count, from 0. The last entry holds for every larger count.
class PointTable {
 public:
  constexpr PointTable(std::initializer_list<uint8_t> points) {
    std::ranges::fill(points_, *(points.end() - 1));
    std::ranges::copy(points, points_.begin());
  }
  constexpr int operator()(int count) const { return points_[std::min(count, kLast)]; }

 private:
  static constexpr int kLast = 8;
  std::array<uint8_t, kLast + 1> points_{};
};

constexpr PointTable kBearPairs{0, 4, 11, 19, 27};
constexpr int kBearAllSizesBonus = 3;
constexpr PointTable kElkShapes{0, 2, 5, 9, 13};
constexpr PointTable kElkHerds{0, 2, 4, 7, 10, 14, 18, 23, 28};
constexpr int kLargestHerd = 8;
constexpr PointTable kElkRings{0, 2, 5, 8, 12, 16, 21};
/// Cards A, B and C.
constexpr std::array<PointTable, 3> kSalmonRuns{
    {{0, 2, 5, 8, 12, 16, 20, 25}, {0, 2, 4, 9, 11, 17}, {0, 0, 0, 10, 12, 15}}};
constexpr int kShortestSurroundedRun = 3;
constexpr PointTable kSolitaryHawks{0, 2, 5, 8, 11, 14, 18, 22, 26};
constexpr PointTable kConnectedHawks{0, 0, 5, 9, 12, 16, 20, 24, 28};
constexpr int kHawkLinePoints = 3;
constexpr PointTable kHawkPairs{0, 4, 7, 9};
constexpr PointTable kFoxPairs{0, 3, 5, 7};
constexpr PointTable kFoxDuos{0, 5, 7, 9, 11};

/// What one whole group scores by its size, by card: bear A to D, then any animal in the two variants.
constexpr std::array<PointTable, kCardKinds> kGroupPoints{
    {{0}, {0, 0, 0, 10, 0}, {0, 2, 5, 8, 0}, {0, 0, 5, 8, 13, 0}, {0, 2, 5, 9}, {0, 0, 5, 8, 12}}};

constexpr int kSoloBonusCorridor = 7;

}  // namespace kibitzer::cascadia

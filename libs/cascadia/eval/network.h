#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "cascadia/engine/network_inputs.h"
#include "cascadia/rules/rules.h"
#include "learning/inputs.h"

namespace kibitzer::cascadia {

/// The sizes of a network. Its first layer, `Width` units wide, is made of sums of rows of weights, and is rectified.
/// That feeds a second rectified layer, and both feed the outputs, whose weights depend on the turns left.
template <int Width, int Second, int Outputs>
struct NetworkShape {
  static constexpr int kWidth = Width;
  static constexpr int kSecond = Second;
  static constexpr int kOutputs = Outputs;
  static_assert(Width % 64 == 0 && Second % 16 == 0);

  using Output = std::array<float, Outputs>;
};

/// A network whose first layer is the sum of `Slots` rows.
template <int Slots, int Width, int Outputs>
struct SummingShape : NetworkShape<Width, 16, Outputs> {
  static constexpr int kSlots = Slots;
  static_assert(Slots % 16 == 0);

  /// Row 0 is all zeros, and stands for a feature that is absent.
  using Input = std::array<uint16_t, Slots>;
};

/// Outputs: the corridor points still to come, and the final bonuses less the rivals' mean.
struct HabitatShape : SummingShape<96, 64, 2> {
  static constexpr const char* kName = "habitat";
  static const learning::Inputs& inputs();
};

/// Output: with that of the cell network, all other base points still to come.
struct WildlifeShape : SummingShape<208, 128, 1> {
  static constexpr const char* kName = "wildlife";
  static const learning::Inputs& inputs();
};

/// It sums and rectifies the rows of each cell apart, with the same weights for all, and its first layer is the sum
/// over the cells: sum pooling.
struct CellShape : NetworkShape<64, 32, 1> {
  static constexpr const char* kName = "cells";
  static const learning::Inputs& inputs();
  /// Each cell is divided by 2 to this power, which keeps the sum within 16 bits.
  static constexpr int kPoolingShift = 3;

  using Input = CellCodes;
};

/// The integer that stands for 1 in a row or a sum of rows, and in a weight that multiplies such a sum.
constexpr float kSumScale = 2048;
constexpr float kWeightScale = 4096;
/// No training that works comes near it.
constexpr float kMostWeight = 1e4F;

/// Whether a float, or every float of nested arrays, is a number in this range.
template <class Numbers>
bool allWithin(const Numbers& numbers, float least, float most) {
  if constexpr (std::is_same_v<Numbers, float>) {
    return numbers >= least && numbers <= most;
  } else {
    return std::ranges::all_of(numbers, [&](const auto& part) { return allWithin(part, least, most); });
  }
}

template <class Shape>
struct Network {
  struct alignas(64) Row : std::array<int16_t, Shape::kWidth> {};
  template <class T>
  using PerHead = std::array<std::array<T, Shape::kOutputs>, kTurns>;

  std::vector<Row> rows = std::vector<Row>(learning::rowsIn(Shape::inputs()));
  /// For each two neighbouring sums, their two weights into each unit of the second layer.
  alignas(64) std::array<std::array<int16_t, size_t{2} * Shape::kSecond>, Shape::kWidth / 2> second;
  std::array<float, Shape::kSecond> secondBias;
  /// The weights of the outputs on the first layer and on the second, by the turns left.
  PerHead<Row> headFirst;
  PerHead<std::array<float, Shape::kSecond>> headSecond;
  PerHead<float> headBias;

  /// From the first layer, before it is rectified. All sums are of integers, so every processor gets the same result.
  typename Shape::Output outputs(const Row& sums, int turnsLeft) const;
};

}  // namespace kibitzer::cascadia

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "cascadia/rules/rules.h"
#include "learning/inputs.h"

namespace kibitzer::cascadia {

/// The sizes of a network. An input is `Slots` row numbers; the rows, each `Width` long, are summed and rectified.
/// That feeds a second rectified layer, and both feed the outputs, whose weights depend on the turns left.
template <int Slots, int Width, int Outputs>
struct NetworkShape {
  static constexpr int kSlots = Slots;
  static constexpr int kWidth = Width;
  static constexpr int kSecond = 16;
  static constexpr int kOutputs = Outputs;
  static_assert(Slots % 16 == 0 && Width % 16 == 0);

  /// Row 0 is all zeros, and stands for a feature that is absent.
  using Input = std::array<uint16_t, Slots>;
  using Output = std::array<float, Outputs>;
};

/// Outputs: the corridor points still to come, and the final bonuses less the rivals' mean.
struct HabitatShape : NetworkShape<96, 64, 2> {
  static constexpr const char* kName = "habitat";
  static const learning::Inputs& inputs();
};

/// Output: all other base points still to come.
struct WildlifeShape : NetworkShape<208, 128, 1> {
  static constexpr const char* kName = "wildlife";
  static const learning::Inputs& inputs();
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
};

/// Evaluates one input after another, adding and subtracting only the rows that changed. All sums are of integers, so
/// the result depends neither on what came before nor on the processor.
template <class Shape>
class Accumulator {
 public:
  explicit Accumulator(const Network<Shape>& network) : network_(network) {}

  typename Shape::Output evaluate(const typename Shape::Input& input, int turnsLeft);

 private:
  const Network<Shape>& network_;
  typename Network<Shape>::Row sums_{};
  alignas(32) typename Shape::Input last_{};
};

}  // namespace kibitzer::cascadia

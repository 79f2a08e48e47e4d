#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cascadia/eval/network.h"
#include "core/container.h"
#include "core/random.h"

namespace kibitzer::cascadia {

/// A network in floating point, with what gradient descent needs.
template <class Shape>
class TrainableNetwork {
 public:
  using Input = typename Shape::Input;
  using Output = typename Shape::Output;

  /// The first output starts as `pointsPerTurn` for each turn left.
  TrainableNetwork(Random& random, float pointsPerTurn);

  /// One input's way through the network.
  struct Pass {
    std::array<uint16_t, Shape::kSlots + 1> rows;
    int rowCount;
    int turnsLeft;
    /// Both layers' outputs and a constant 1, laid out like a head.
    std::array<float, Shape::kWidth + Shape::kSecond + 8> active;
    Output output;
  };

  void forward(const Input& input, int turnsLeft, Pass& pass) const;
  /// Adds to the gradient, given that of the loss by each output.
  void backward(const Pass& pass, const Output& errors);
  /// Moves the weights against the gradients added since the last step.
  void step(float rate);
  /// Moves the running average of the weights part of the way to them, and quantises it.
  void publish(float part, Network<Shape>& network);

  void save(ByteWriter& out) const;
  /// Throws InputError for weights that no training gives.
  void load(ByteReader& in);

 private:
  static constexpr int kWidth = Shape::kWidth;
  static constexpr int kSecond = Shape::kSecond;
  struct alignas(64) Row : std::array<float, kWidth> {};

  // The layers above the rows lie in one array. A head is its first-layer weights, its second-layer weights and its
  // bias. Every turn has its own heads, which are added to the common ones that follow them.
  static constexpr int kSecondBias = kSecond * kWidth;
  static constexpr int kHeads = kSecondBias + kSecond;
  static constexpr int kHeadSize = std::tuple_size_v<decltype(Pass::active)>;
  static constexpr int kUpperSize = kHeads + (kTurns + 1) * Shape::kOutputs * kHeadSize;
  static constexpr int headAt(int turn, int output) { return kHeads + (turn * Shape::kOutputs + output) * kHeadSize; }

  std::array<float, kHeadSize> head(int turnsLeft, int output) const;

  struct Weights {
    std::vector<Row> rows = std::vector<Row>(Shape::kRows);
    std::vector<float> upper = std::vector<float>(kUpperSize);
  };

  Weights live_;
  Weights average_;
  Weights gradient_;
  Weights means_;  ///< Adam's running means, of the gradient and of its square
  Weights squares_;
  std::vector<uint8_t> touched_ = std::vector<uint8_t>(Shape::kRows);  ///< a step leaves the other rows alone
  float biasCorrection_ = 0;  ///< the weight of all steps so far in a running mean square, which rises to 1
};

}  // namespace kibitzer::cascadia

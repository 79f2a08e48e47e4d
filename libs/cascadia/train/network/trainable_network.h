#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cascadia/eval/network.h"
#include "core/random.h"
#include "learning/tensor_file.h"

namespace kibitzer::cascadia {

/// A network in floating point, with what gradient descent needs.
template <class Shape>
class TrainableNetwork {
 public:
  using Input = typename Shape::Input;
  using Output = typename Shape::Output;

  /// The first output starts as `pointsPerTurn` for each turn left.
  TrainableNetwork(Random& random, float pointsPerTurn);

  /// The weights of one output: on the first layer, on the second, its bias, and padding to whole vectors.
  using Head = std::array<float, Shape::kWidth + Shape::kSecond + 8>;

  /// One input's way through the network.
  struct Pass {
    std::array<uint16_t, Shape::kSlots + 1> rows;
    int rowCount;
    int turnsLeft;
    /// Both layers' outputs and a constant 1, laid out like a head.
    Head active;
    Output output;
  };

  void forward(const Input& input, int turnsLeft, Pass& pass) const;
  /// Adds to the gradient, given that of the loss by each output.
  void backward(const Pass& pass, const Output& errors);
  /// Moves the weights against the gradients added since the last step.
  void step(float rate);
  /// Moves the running average of the weights part of the way to them, and quantises it.
  void publish(float part, Network<Shape>& network);

  void save(learning::TensorWriter& file) const;
  /// Throws InputError for weights that no training gives.
  void load(learning::TensorReader& file);

 private:
  static constexpr int kWidth = Shape::kWidth;
  static constexpr int kSecond = Shape::kSecond;
  struct alignas(64) Row : std::array<float, kWidth> {};

  static constexpr int kHeadSize = std::tuple_size_v<Head>;

  struct Weights {
    std::vector<Row> rows = std::vector<Row>(learning::rowsIn(Shape::inputs()));
    std::array<Row, kSecond> second{};
    std::array<float, kSecond> secondBias{};
    /// By the turns left. The last heads are common, and are added to every turn's own.
    std::array<std::array<Head, Shape::kOutputs>, kTurns + 1> heads{};

    Head head(int turnsLeft, int output) const;
    bool within(float least, float most) const;
  };

  /// Writes what a checkpoint keeps to a TensorWriter, or reads it from a TensorReader.
  static void transfer(auto& file, auto& network);

  Weights live_;
  Weights average_;
  Weights gradient_;
  Weights means_;  ///< Adam's running means, of the gradient and of its square
  Weights squares_;
  std::vector<uint8_t> touched_ = std::vector<uint8_t>(live_.rows.size());  ///< a step leaves the other rows alone
  float biasCorrection_ = 0;  ///< the weight of all steps so far in a running mean square, which rises to 1
};

}  // namespace kibitzer::cascadia

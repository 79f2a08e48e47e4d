#pragma once

#include <array>
#include <cstdint>
#include <span>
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

  /// The first output starts near `pointsPerTurn` for each turn left. That of the cell network starts at exactly that.
  TrainableNetwork(Random& random, float pointsPerTurn);

  /// The weights of one output: on the first layer, on the second, its bias, and padding to whole vectors.
  using Head = std::array<float, Shape::kWidth + Shape::kSecond + 8>;

  /// Takes the weights of a network that plays.
  void startFrom(const Network<Shape>& network);

  /// One input's way through the network, and that of its error back.
  struct Pass {
    const Input* input = nullptr;  ///< none for a pass that is not used
    int turnsLeft;
    /// Both layers' outputs and a constant 1, laid out like a head.
    Head active;
    Output output;
    /// The cell network's: for each unit, a bit for each cell in which it is active.
    std::array<std::array<int32_t, Shape::kWidth>, std::is_same_v<Shape, CellShape> ? 2 : 0> activeCells;

    Output errors;
    Head deltas;  ///< the gradient of the loss by each unit's sum
  };

  /// The input must outlive the pass.
  void forward(const Input& input, int turnsLeft, Pass& pass) const;
  /// `errors` is the gradient of the loss by each output.
  void backward(const Output& errors, Pass& pass) const;

  /// The weights fall into parts that threads can update at the same time: strips of the rows, and the upper layers.
  static constexpr int kStrip = 32;
  static constexpr int kParts = Shape::kWidth / kStrip + 1;
  /// It comes before the parts of each step.
  void beginStep();
  /// Moves some of the weights against the gradient of a batch. The rows also shrink, by `decay` times the rate.
  void step(int part, std::span<const Pass> passes, float rate, float decay);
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

  void sumRows(const Input& input, Pass& pass) const;
  void stepRows(int strip, std::span<const Pass> passes, float rate, float decay);
  void stepUpperLayers(std::span<const Pass> passes, float rate);

  /// Writes what a checkpoint keeps to a TensorWriter, or reads it from a TensorReader.
  static void transfer(auto& file, auto& network);

  Weights live_;
  Weights average_;
  Weights gradient_;
  Weights means_;  ///< Adam's running means, of the gradient and of its square
  Weights squares_;
  float biasCorrection_ = 0;  ///< the weight of all steps so far in a running mean square, which rises to 1
};

}  // namespace kibitzer::cascadia

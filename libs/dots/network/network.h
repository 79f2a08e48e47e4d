#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/container.h"
#include "dots/network/inputs.h"
#include "learning/matrix.h"

namespace kibitzer::dots {

/// The weights of a graph neural network that values a graph and rates its moves. Each junction has a state, and so has
/// the whole position. In each block a junction hears its neighbours and the whole, and the whole hears all junctions.
struct Network {
  static constexpr size_t kWidth = 32;  ///< of a junction's state
  static constexpr size_t kWide = 64;   ///< of the position's state, and of the hidden layers
  static constexpr size_t kBlocks = 5;
  /// There is an output for "the value is at least t", for each t this far either side of zero, and one for the value.
  static constexpr int kReach = 31;
  static constexpr size_t kValueOutput = 2 * kReach + 1;
  static constexpr size_t kOutputs = kValueOutput + 1;
  static constexpr size_t kCountRows = [] {
    size_t rows = 0;
    for (const Count& count : NetworkInputs::kCounts) rows += count.range;
    return rows;
  }();

  template <size_t Height, size_t Width>
  using Matrix = learning::Matrix<Height, Width>;

  struct Block {
    Matrix<NetworkInputs::kKinds, kWidth> gates;  ///< how much of a neighbour's state passes along each kind of link
    Matrix<2 * kWidth, kWide> junctionIn;
    Matrix<kWide, kWide> positionToJunction;
    Matrix<kWide, kWidth> junctionOut;
    Matrix<kWide + 2 * kWidth, kWide> positionIn;
    Matrix<kWide, kWide> positionOut;
    Matrix<2, kWide> biases;  ///< of the junctions' hidden layer, and of the position's
  };

  alignas(64) Matrix<NetworkInputs::kTypes, kWidth> types;
  Matrix<NetworkInputs::kParts, kWidth> parts;
  Matrix<NetworkInputs::kControls, kWidth> controls;
  Matrix<NetworkInputs::kKinds, kWidth> linkKinds;
  Matrix<NetworkInputs::kControls + 1, kWidth> linkControls;
  Matrix<kCountRows, kWide> counts;
  Matrix<NetworkInputs::kAmounts.size(), kWide> amounts;
  std::array<Block, kBlocks> blocks;

  Matrix<kWide, kWide> valueIn;
  Matrix<kWide, kOutputs> valueOut;
  Matrix<1, kWide> valueInBias;
  Matrix<1, kOutputs> valueOutBias;
  Matrix<kWidth, kWidth> junctionToMove;
  Matrix<kWide, kWidth> positionToMove;
  Matrix<NetworkInputs::kKinds, kWidth> moveKinds;
  Matrix<NetworkInputs::kControls + 1, kWidth> moveControls;
  Matrix<1, kWidth> moveOut;

  /// The value's output counts in this many boxes.
  static float valueUnit(int boxes) { return 2 + static_cast<float>(boxes) / 8; }
};

/// What a tensor is for, which decides how it starts and how it learns.
enum class TensorRole { Embedding, Gate, Hidden, Residual, Output, Bias };

/// Calls `visit(name, role, tensor...)` with each tensor of one or more networks.
template <class Visit, class... Networks>
void forEachTensor(Visit visit, Networks&... networks) {
  using enum TensorRole;
  visit("types", Embedding, networks.types...);
  visit("parts", Embedding, networks.parts...);
  visit("controls", Embedding, networks.controls...);
  visit("link_kinds", Embedding, networks.linkKinds...);
  visit("link_controls", Embedding, networks.linkControls...);
  visit("counts", Embedding, networks.counts...);
  visit("amounts", Embedding, networks.amounts...);
  for (size_t index = 0; index < Network::kBlocks; ++index) {
    const std::string block = "block" + std::to_string(index + 1);
    visit(block + ".gates", Gate, networks.blocks[index].gates...);
    visit(block + ".junction_in", Hidden, networks.blocks[index].junctionIn...);
    visit(block + ".position_to_junction", Residual, networks.blocks[index].positionToJunction...);
    visit(block + ".junction_out", Residual, networks.blocks[index].junctionOut...);
    visit(block + ".position_in", Hidden, networks.blocks[index].positionIn...);
    visit(block + ".position_out", Residual, networks.blocks[index].positionOut...);
    visit(block + ".biases", Bias, networks.blocks[index].biases...);
  }
  visit("value.in", Hidden, networks.valueIn...);
  visit("value.out", Output, networks.valueOut...);
  visit("value.in_bias", Bias, networks.valueInBias...);
  visit("value.out_bias", Bias, networks.valueOutBias...);
  visit("move.junction", Hidden, networks.junctionToMove...);
  visit("move.position", Hidden, networks.positionToMove...);
  visit("move.kinds", Embedding, networks.moveKinds...);
  visit("move.controls", Embedding, networks.moveControls...);
  visit("move.out", Output, networks.moveOut...);
}

constexpr FileKind kNetworkFile{"KBZDOTSN", 2, "binary.kind.dots_network"};

std::string writeNetwork(const Network& network);
/// Throws InputError if the bytes are not a network.
std::shared_ptr<const Network> readNetwork(std::string_view bytes);
std::shared_ptr<const Network> builtInNetwork();

}  // namespace kibitzer::dots

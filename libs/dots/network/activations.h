#pragma once

#include <cmath>
#include <span>

#include "dots/network/network.h"

namespace kibitzer::dots {

/// A pass of the network over some graphs. Their junctions, and their moves, lie one graph after another. Every layer
/// is kept, since training needs them.
struct Activations {
  static constexpr size_t kWidth = Network::kWidth;
  static constexpr size_t kWide = Network::kWide;
  using Batch = std::span<const NetworkInputs* const>;

  struct Block {
    learning::Rows<2 * kWidth> junctionInputs;  ///< its own state, and what its neighbours pass it
    learning::Rows<kWide> junctionHidden;
    learning::Rows<kWide + 2 * kWidth> positionInputs;  ///< its own state, and the junctions' sum and maximum
    learning::Rows<kWide> positionHidden;
  };

  /// The states before each block, and after the last.
  std::array<learning::Rows<kWidth>, Network::kBlocks + 1> junctions;
  std::array<learning::Rows<kWide>, Network::kBlocks + 1> positions;
  std::array<Block, Network::kBlocks> blocks;
  learning::Rows<kWide> valueHidden;
  learning::Rows<Network::kOutputs> outputs;
  learning::Rows<kWidth> moveHidden;
  std::vector<float> moveLogits;

  void compute(const Network& network, Batch batch);

  /// Keeps the sum over junctions of a like size on all boards.
  static float sumScale(const NetworkInputs& inputs) {
    return 1 / std::sqrt(4 * static_cast<float>(inputs.junctions.size() + 4));
  }

 private:
  void embed(const Network& network, Batch batch);
  void updateJunctions(const Network::Block& weights, size_t index, Batch batch);
  void updatePositions(const Network::Block& weights, size_t index, Batch batch);
  void rateMoves(const Network& network, Batch batch);

  learning::Rows<kWide> fromPositions_;
  learning::Rows<kWidth> junctionsToMoves_;
  learning::Rows<kWidth> positionsToMoves_;
};

/// Calls `visit(row, factor)` with the rows of the embeddings that make a junction's first state.
template <class AnyNetwork, class Visit>
void forEachEmbedding(AnyNetwork& network, const NetworkInputs& inputs, const NetworkInputs::Junction& junction,
                      Visit visit) {
  visit(network.types[junction.type], 1);
  visit(network.parts[junction.part], 1);
  visit(network.controls[inputs.control()], 1);
  for (int slot = 0; slot < junction.links; ++slot) {
    visit(network.linkKinds[junction.kind[slot]], 1);
    if (junction.controlAfter[slot] < NetworkInputs::kControls)
      visit(network.linkControls[junction.controlAfter[slot]], 1);
  }
}

/// The same for the position's first state.
template <class AnyNetwork, class Visit>
void forEachEmbedding(AnyNetwork& network, const NetworkInputs& inputs, Visit visit) {
  size_t first = 0;
  for (size_t index = 0; index < inputs.counts.size(); ++index) {
    visit(network.counts[first + inputs.counts[index]], 1);
    first += NetworkInputs::kCounts[index].range;
  }
  for (size_t index = 0; index < inputs.amounts.size(); ++index) visit(network.amounts[index], inputs.amounts[index]);
}

/// Calls `visit(graph, inputs, first)` for each graph of a batch, with the row of its first junction.
template <class Visit>
void forEachGraph(Activations::Batch batch, Visit visit) {
  for (size_t graph = 0, first = 0; graph < batch.size(); first += batch[graph++]->junctions.size()) {
    visit(graph, *batch[graph], first);
  }
}

/// Calls `visit(junction, neighbour, kind)` for each end of each link between junctions, by their rows.
template <class Visit>
void forEachNeighbour(Activations::Batch batch, Visit visit) {
  forEachGraph(batch, [&](size_t /*graph*/, const NetworkInputs& inputs, size_t first) {
    for (size_t row = first; const NetworkInputs::Junction& junction : inputs.junctions) {
      for (int slot = 0; slot < junction.links; ++slot) {
        if (junction.far[slot] != NetworkInputs::kNoJunction)
          visit(row, first + junction.far[slot], junction.kind[slot]);
      }
      ++row;
    }
  });
}

}  // namespace kibitzer::dots

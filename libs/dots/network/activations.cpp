#include "dots/network/activations.h"

#include "core/cpu.h"

namespace kibitzer::dots {

using learning::add;
using learning::addProduct;
using learning::rectify;

void Activations::compute(const Network& network, Batch batch) {
  withBestCpu([&] {
    embed(network, batch);
    for (size_t index = 0; index < Network::kBlocks; ++index) {
      updateJunctions(network.blocks[index], index, batch);
      updatePositions(network.blocks[index], index, batch);
    }
    valueHidden.assign(batch.size(), network.valueInBias[0]);
    addProduct(valueHidden, positions.back(), network.valueIn);
    rectify(valueHidden);
    outputs.assign(batch.size(), network.valueOutBias[0]);
    addProduct(outputs, valueHidden, network.valueOut);
    rateMoves(network, batch);
  });
}

void Activations::embed(const Network& network, Batch batch) {
  junctions[0].clear();
  positions[0].clear();
  for (const NetworkInputs* inputs : batch) {
    for (const NetworkInputs::Junction& junction : inputs->junctions) {
      learning::Row<kWidth> sum{};
      forEachEmbedding(network, *inputs, junction, [&](const auto& row, float factor) { add(sum, row, factor); });
      junctions[0].push_back(sum);
    }
    learning::Row<kWide> sum{};
    forEachEmbedding(network, *inputs, [&](const auto& row, float factor) { add(sum, row, factor); });
    positions[0].push_back(sum);
  }
}

void Activations::updateJunctions(const Network::Block& weights, size_t index, Batch batch) {
  Block& block = blocks[index];
  const learning::Rows<kWidth>& states = junctions[index];
  block.junctionInputs.resize(states.size());
  for (size_t row = 0; row < states.size(); ++row) {
    float* __restrict const own = block.junctionInputs[row].data();
    for (size_t at = 0; at < kWidth; ++at) own[at] = states[row][at];
    for (size_t at = 0; at < kWidth; ++at) own[kWidth + at] = 0;
  }
  forEachNeighbour(batch, [&](size_t row, size_t neighbour, int kind) {
    learning::addGated<kWidth>(&block.junctionInputs[row][kWidth], states[neighbour].data(),
                               weights.gates[kind].data());
  });

  fromPositions_.assign(batch.size(), weights.biases[0]);
  addProduct(fromPositions_, positions[index], weights.positionToJunction);
  block.junctionHidden.resize(states.size());
  forEachGraph(batch, [&](size_t graph, const NetworkInputs& inputs, size_t first) {
    std::fill_n(block.junctionHidden.data() + first, inputs.junctions.size(), fromPositions_[graph]);
  });
  addProduct(block.junctionHidden, block.junctionInputs, weights.junctionIn);
  rectify(block.junctionHidden);
  junctions[index + 1] = states;
  addProduct(junctions[index + 1], block.junctionHidden, weights.junctionOut);
}

void Activations::updatePositions(const Network::Block& weights, size_t index, Batch batch) {
  Block& block = blocks[index];
  block.positionInputs.resize(batch.size());
  forEachGraph(batch, [&](size_t graph, const NetworkInputs& inputs, size_t first) {
    learning::Row<kWidth> sum{};
    learning::Row<kWidth> most{};
    for (const auto& state : std::span(junctions[index + 1]).subspan(first, inputs.junctions.size())) {
      add(sum, state, sumScale(inputs));
      for (size_t at = 0; at < kWidth; ++at) most[at] = most[at] > state[at] ? most[at] : state[at];
    }
    float* const own = block.positionInputs[graph].data();
    std::ranges::copy(positions[index][graph], own);
    std::ranges::copy(sum, own + kWide);
    std::ranges::copy(most, own + kWide + kWidth);
  });
  block.positionHidden.assign(batch.size(), weights.biases[1]);
  addProduct(block.positionHidden, block.positionInputs, weights.positionIn);
  rectify(block.positionHidden);
  positions[index + 1] = positions[index];
  addProduct(positions[index + 1], block.positionHidden, weights.positionOut);
}

void Activations::rateMoves(const Network& network, Batch batch) {
  junctionsToMoves_.assign(junctions.back().size(), {});
  addProduct(junctionsToMoves_, junctions.back(), network.junctionToMove);
  positionsToMoves_.assign(batch.size(), {});
  addProduct(positionsToMoves_, positions.back(), network.positionToMove);
  moveHidden.clear();
  forEachGraph(batch, [&](size_t graph, const NetworkInputs& inputs, size_t first) {
    for (const NetworkInputs::Move& move : inputs.moves) {
      learning::Row<kWidth> sum = positionsToMoves_[graph];
      add(sum, network.moveKinds[move.kind]);
      add(sum, network.moveControls[move.controlAfter]);
      for (const uint8_t end : {move.from, move.to}) {
        if (end != NetworkInputs::kNoJunction) add(sum, junctionsToMoves_[first + end]);
      }
      moveHidden.push_back(sum);
    }
  });
  rectify(moveHidden);
  moveLogits.clear();
  for (const auto& hidden : moveHidden) moveLogits.push_back(learning::dot(hidden, network.moveOut[0]));
}

}  // namespace kibitzer::dots

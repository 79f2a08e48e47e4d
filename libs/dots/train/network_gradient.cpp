#include "dots/train/network_gradient.h"

#include "core/cpu.h"

namespace kibitzer::dots {
namespace {

using learning::Rows;

// The weights of the losses, beside 1 for a question.
constexpr float kForProvedOutcome = 0.6F;
constexpr float kForPlayedOutcome = 0.1F;
constexpr float kForValue = 0.5F;
constexpr float kForPolicy = 0.7F;

/// Takes the errors of a layer's outputs, adds to the gradient of its weights, and adds to the errors of its inputs.
template <size_t In, size_t Out>
void backThrough(const learning::Matrix<In, Out>& weights, const Rows<In>& inputs, const Rows<Out>& errors,
                 learning::Matrix<In, Out>& gradient, Rows<In>& inputErrors) {
  learning::addTransposedProduct(gradient, inputs, errors);
  learning::addProduct(inputErrors, errors, learning::transposed(weights));
}

/// The same for inputs that were rectified. Returns their errors from before that.
template <size_t In, size_t Out>
Rows<In> backThroughRectified(const learning::Matrix<In, Out>& weights, const Rows<In>& inputs, const Rows<Out>& errors,
                              learning::Matrix<In, Out>& gradient) {
  Rows<In> inputErrors(inputs.size());
  backThrough(weights, inputs, errors, gradient, inputErrors);
  for (size_t row = 0; row < inputs.size(); ++row) {
    const learning::Row<In> input = inputs[row];
    learning::Row<In>& error = inputErrors[row];
    for (size_t at = 0; at < In; ++at) error[at] = input[at] > 0 ? error[at] : 0;
  }
  return inputErrors;
}

template <size_t Width>
void addAll(learning::Row<Width>& sum, std::span<const learning::Row<Width>> rows) {
  for (const auto& row : rows) learning::add(sum, row);
}

}  // namespace

void Losses::operator+=(const Losses& other) {
  total += other.total;
  questions += other.questions;
  questionLoss += other.questionLoss;
  policies += other.policies;
  policyLoss += other.policyLoss;
}

Losses GradientFinder::add(const Network& network, std::span<const NetworkLesson* const> lessons, Network& gradient) {
  batch_.clear();
  for (const NetworkLesson* lesson : lessons) batch_.push_back(&lesson->inputs);
  activations_.compute(network, batch_);
  const Losses losses = findErrors(lessons);
  junctionErrors_.assign(activations_.junctions.back().size(), {});
  positionErrors_.assign(batch_.size(), {});
  withBestCpu([&] {
    backThroughMoves(network, gradient);
    backThroughValue(network, gradient);
    for (size_t index = Network::kBlocks; index-- > 0;) {
      backThroughPositions(network.blocks[index], index, gradient.blocks[index]);
      backThroughJunctions(network.blocks[index], index, gradient.blocks[index]);
    }
    backThroughEmbeddings(gradient);
  });
  return losses;
}

Losses GradientFinder::findErrors(std::span<const NetworkLesson* const> lessons) {
  Losses losses;
  outputErrors_.assign(lessons.size(), {});
  moveErrors_ = activations_.moveLogits;
  for (size_t graph = 0, firstMove = 0; graph < lessons.size(); firstMove += lessons[graph++]->inputs.moves.size()) {
    const NetworkLesson& lesson = *lessons[graph];
    const int boxes = lesson.inputs.boxes;
    const auto& outputs = activations_.outputs[graph];
    const auto ask = [&](int target, float truth, float weight) {
      const int output = roundUpToParity(target, boxes) + Network::kReach;
      if (output < 0 || output > 2 * Network::kReach) return 0.0F;
      const float odds = outputs[output];
      outputErrors_[graph][output] += weight * (logistic(odds) - truth);
      const float loss = std::max(odds, 0.0F) - truth * odds + std::log1p(std::exp(-std::abs(odds)));
      losses.total += weight * loss;
      return loss;
    };
    if (const auto& question = lesson.question) {
      losses += {.questions = 1, .questionLoss = ask(question->target, question->chance, 1)};
    }
    for (int target = -boxes + 2; lesson.outcome && target <= boxes; target += 2) {
      const float loss =
          ask(target, *lesson.outcome >= target ? 1 : 0, lesson.proved ? kForProvedOutcome : kForPlayedOutcome);
      if (lesson.proved && (target == *lesson.outcome || target == *lesson.outcome + 2)) {
        losses += {.questions = 1, .questionLoss = loss};
      }
    }
    const float miss = outputs[Network::kValueOutput] - lesson.value / Network::valueUnit(boxes);
    const float slope = std::clamp(miss, -2.0F, 2.0F);
    outputErrors_[graph][Network::kValueOutput] = kForValue * slope;
    losses.total += kForValue * slope * (miss - slope / 2);

    const auto errors = std::span(moveErrors_).subspan(firstMove, lesson.inputs.moves.size());
    if (lesson.policy.empty()) {
      std::ranges::fill(errors, 0);
      continue;
    }
    learning::softmax(errors);
    float loss = 0;
    for (size_t move = 0; move < errors.size(); ++move) {
      loss -= lesson.policy[move] * std::log(errors[move] + 1e-30F);
      errors[move] = kForPolicy * (errors[move] - lesson.policy[move]);
    }
    losses += {.total = kForPolicy * loss, .policies = 1, .policyLoss = loss};
  }
  return losses;
}

void GradientFinder::backThroughMoves(const Network& network, Network& gradient) {
  Rows<kWidth> junctionErrors(junctionErrors_.size());
  Rows<kWidth> positionErrors(batch_.size());
  size_t row = 0;
  forEachGraph(batch_, [&](size_t graph, const NetworkInputs& inputs, size_t first) {
    for (const NetworkInputs::Move& move : inputs.moves) {
      const learning::Row<kWidth> hidden = activations_.moveHidden[row];
      const float logitError = moveErrors_[row++];
      if (std::abs(logitError) < 1e-9F) continue;  // which keeps subnormal numbers out
      learning::add(gradient.moveOut[0], hidden, logitError);
      learning::Row<kWidth> error{};
      learning::add(error, network.moveOut[0], logitError);
      for (size_t at = 0; at < kWidth; ++at) error[at] = hidden[at] > 0 ? error[at] : 0;
      learning::add(positionErrors[graph], error);
      learning::add(gradient.moveKinds[move.kind], error);
      learning::add(gradient.moveControls[move.controlAfter], error);
      for (const uint8_t end : {move.from, move.to}) {
        if (end != NetworkInputs::kNoJunction) learning::add(junctionErrors[first + end], error);
      }
    }
  });
  backThrough(network.junctionToMove, activations_.junctions.back(), junctionErrors, gradient.junctionToMove,
              junctionErrors_);
  backThrough(network.positionToMove, activations_.positions.back(), positionErrors, gradient.positionToMove,
              positionErrors_);
}

void GradientFinder::backThroughValue(const Network& network, Network& gradient) {
  addAll<Network::kOutputs>(gradient.valueOutBias[0], outputErrors_);
  const auto errors =
      backThroughRectified(network.valueOut, activations_.valueHidden, outputErrors_, gradient.valueOut);
  addAll<kWide>(gradient.valueInBias[0], errors);
  backThrough(network.valueIn, activations_.positions.back(), errors, gradient.valueIn, positionErrors_);
}

void GradientFinder::backThroughPositions(const Network::Block& weights, size_t index, Network::Block& gradient) {
  const Activations::Block& block = activations_.blocks[index];
  const auto hiddenErrors =
      backThroughRectified(weights.positionOut, block.positionHidden, positionErrors_, gradient.positionOut);
  addAll<kWide>(gradient.biases[1], hiddenErrors);
  Rows<kWide + 2 * kWidth> inputErrors(batch_.size());
  backThrough(weights.positionIn, block.positionInputs, hiddenErrors, gradient.positionIn, inputErrors);
  forEachGraph(batch_, [&](size_t graph, const NetworkInputs& inputs, size_t first) {
    const auto errors = inputErrors[graph];
    const auto pooled = block.positionInputs[graph];
    for (size_t at = 0; at < kWide; ++at) positionErrors_[graph][at] += errors[at];
    const float scale = Activations::sumScale(inputs);
    learning::Row<kWidth> ofMaximum;  // it goes to the first junction that has the maximum
    std::copy_n(&errors[kWide + kWidth], kWidth, ofMaximum.begin());
    for (size_t row = first; row < first + inputs.junctions.size(); ++row) {
      const learning::Row<kWidth> state = activations_.junctions[index + 1][row];
      learning::Row<kWidth> error;
      for (size_t at = 0; at < kWidth; ++at) {
        const float taken = state[at] == pooled[kWide + kWidth + at] ? ofMaximum[at] : 0;
        ofMaximum[at] -= taken;
        error[at] = scale * errors[kWide + at] + taken;
      }
      learning::add(junctionErrors_[row], error);
    }
  });
}

void GradientFinder::backThroughJunctions(const Network::Block& weights, size_t index, Network::Block& gradient) {
  const Activations::Block& block = activations_.blocks[index];
  const auto hiddenErrors =
      backThroughRectified(weights.junctionOut, block.junctionHidden, junctionErrors_, gradient.junctionOut);
  Rows<kWide> sums(batch_.size());
  forEachGraph(batch_, [&](size_t graph, const NetworkInputs& inputs, size_t first) {
    addAll<kWide>(sums[graph], std::span(hiddenErrors).subspan(first, inputs.junctions.size()));
  });
  addAll<kWide>(gradient.biases[0], sums);
  backThrough(weights.positionToJunction, activations_.positions[index], sums, gradient.positionToJunction,
              positionErrors_);

  Rows<2 * kWidth> inputErrors(hiddenErrors.size());
  backThrough(weights.junctionIn, block.junctionInputs, hiddenErrors, gradient.junctionIn, inputErrors);
  for (size_t row = 0; row < inputErrors.size(); ++row) {
    learning::Row<kWidth> own;
    std::copy_n(inputErrors[row].begin(), kWidth, own.begin());
    learning::add(junctionErrors_[row], own);
  }
  forEachNeighbour(batch_, [&](size_t row, size_t neighbour, int kind) {
    const float* const error = &inputErrors[row][kWidth];
    learning::addGated<kWidth>(junctionErrors_[neighbour].data(), error, weights.gates[kind].data());
    learning::addGated<kWidth>(gradient.gates[kind].data(), error, activations_.junctions[index][neighbour].data());
  });
}

void GradientFinder::backThroughEmbeddings(Network& gradient) {
  forEachGraph(batch_, [&](size_t graph, const NetworkInputs& inputs, size_t first) {
    for (size_t row = first; const NetworkInputs::Junction& junction : inputs.junctions) {
      forEachEmbedding(gradient, inputs, junction,
                       [&](auto& sum, float factor) { learning::add(sum, junctionErrors_[row], factor); });
      ++row;
    }
    forEachEmbedding(gradient, inputs,
                     [&](auto& sum, float factor) { learning::add(sum, positionErrors_[graph], factor); });
  });
}

}  // namespace kibitzer::dots

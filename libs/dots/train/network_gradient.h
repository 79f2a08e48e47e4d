#pragma once

#include "dots/network/activations.h"
#include "dots/train/lesson.h"

namespace kibitzer::dots {

/// Sums over lessons.
struct Losses {
  double total = 0;  ///< what the gradient is of
  double questions = 0;
  double questionLoss = 0;  ///< log loss
  double policies = 0;
  double policyLoss = 0;  ///< cross entropy

  void operator+=(const Losses& other);
  double meanForQuestions() const { return questionLoss / std::max(1.0, questions); }
  double meanForPolicies() const { return policyLoss / std::max(1.0, policies); }
};

/// Backpropagation through the network.
class GradientFinder {
 public:
  /// Adds to `gradient`, which has the network's shape.
  Losses add(const Network& network, std::span<const NetworkLesson* const> lessons, Network& gradient);

 private:
  static constexpr size_t kWidth = Network::kWidth;
  static constexpr size_t kWide = Network::kWide;

  Losses findErrors(std::span<const NetworkLesson* const> lessons);
  void backThroughMoves(const Network& network, Network& gradient);
  void backThroughValue(const Network& network, Network& gradient);
  void backThroughPositions(const Network::Block& weights, size_t index, Network::Block& gradient);
  void backThroughJunctions(const Network::Block& weights, size_t index, Network::Block& gradient);
  void backThroughEmbeddings(Network& gradient);

  std::vector<const NetworkInputs*> batch_;
  Activations activations_;
  // The derivatives of the loss.
  learning::Rows<Network::kOutputs> outputErrors_;
  std::vector<float> moveErrors_;
  learning::Rows<kWidth> junctionErrors_;
  learning::Rows<kWide> positionErrors_;
};

}  // namespace kibitzer::dots

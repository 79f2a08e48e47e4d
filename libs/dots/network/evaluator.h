#pragma once

#include "dots/network/activations.h"

namespace kibitzer::dots {

/// The network's view of one graph at a time.
class Evaluator {
 public:
  Evaluator(const Network& network, Nimstring& nimstring) : network_(network), nimstring_(nimstring) {}

  /// The network must know the graph.
  void evaluate(const Graph& graph) {
    findInputs(graph, nimstring_, inputs_);
    const NetworkInputs* const batch = &inputs_;
    activations_.compute(network_, {&batch, 1});
  }

  /// The log odds that the mover's margin over the boxes left is at least `target`.
  float oddsOfAtLeast(int target) const {
    constexpr float kCertain = 30;
    const int boxes = inputs_.boxes;
    target = roundUpToParity(target, boxes);
    if (target <= -boxes || target > boxes) return target > boxes ? -kCertain : kCertain;
    const int reach = roundDownToParity(Network::kReach, boxes);
    const int near = std::clamp(target, -reach, reach);
    return activations_.outputs[0][near + Network::kReach] - static_cast<float>(target - near) / 4;
  }
  /// That the mover wins, when `lead` boxes ahead. A tie counts as half.
  float chance(int lead) const { return (logistic(oddsOfAtLeast(1 - lead)) + logistic(oddsOfAtLeast(-lead))) / 2; }
  /// The mover's expected margin over the boxes left.
  float value() const {
    const auto boxes = static_cast<float>(inputs_.boxes);
    return std::clamp(activations_.outputs[0][Network::kValueOutput] * Network::valueUnit(inputs_.boxes), -boxes,
                      boxes);
  }
  /// In the order of forEachCut(). The higher, the likelier a move is to be best.
  std::span<const float> moveLogits() const { return activations_.moveLogits; }

 private:
  const Network& network_;
  Nimstring& nimstring_;
  NetworkInputs inputs_;
  Activations activations_;
};

}  // namespace kibitzer::dots

#pragma once

#include "cascadia/eval/network.h"

namespace kibitzer::cascadia {

/// Evaluates one input after another, adding and subtracting only the rows that changed. The sums are of integers, so
/// the result does not depend on what came before.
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

float evaluateCells(const Network<CellShape>& network, const CellCodes& input, int turnsLeft);

}  // namespace kibitzer::cascadia

#pragma once

#include <cmath>

#include "learning/matrix.h"

namespace kibitzer::learning {

/// The nearest orthogonal matrix, roughly, by five steps of Newton and Schulz's iteration with Jordan's coefficients.
template <size_t Height, size_t Width>
void orthogonalise(Matrix<Height, Width>& matrix) {
  constexpr float kLinear = 3.4445F;
  constexpr float kCubic = -4.7750F;
  constexpr float kQuintic = 2.0315F;
  float squares = 1e-20F;
  for (const Row<Width>& row : matrix) {
    for (const float weight : row) squares += weight * weight;
  }
  const float scale = 1 / std::sqrt(squares);
  for (Row<Width>& row : matrix) {
    for (float& weight : row) weight *= scale;
  }
  for (int step = 0; step < 5; ++step) {
    Matrix<Width, Width> gram{};
    addTransposedProduct(gram, matrix, matrix);
    Matrix<Width, Width> factor{};
    addProduct(factor, gram, gram);
    for (size_t row = 0; row < Width; ++row) {
      for (size_t at = 0; at < Width; ++at) factor[row][at] = kQuintic * factor[row][at] + kCubic * gram[row][at];
      factor[row][row] += kLinear;
    }
    Matrix<Height, Width> next{};
    addProduct(next, matrix, factor);
    matrix = next;
  }
}

/// The Muon optimiser, for the matrices of hidden layers. It steps along the orthogonalised momentum, scaled so that a
/// rate means what it does to Adam. It clears the gradient, and the weights shrink by the share `decay`.
template <size_t Height, size_t Width>
void muonStep(Matrix<Height, Width>& weights, Matrix<Height, Width>& gradient, Matrix<Height, Width>& momentum,
              float rate, float decay) {
  constexpr float kMomentum = 0.9F;
  // Keeps a unit that has gone quiet out of the slow subnormal numbers, even when orthogonalise() takes a fourth power.
  constexpr float kTiny = 1e-6F;
  for (size_t row = 0; row < Height; ++row) {
    for (size_t at = 0; at < Width; ++at) {
      momentum[row][at] = kMomentum * momentum[row][at] + gradient[row][at] + kTiny;
      gradient[row][at] += kMomentum * momentum[row][at];
    }
  }
  orthogonalise(gradient);
  const float step = 0.2F * rate * std::sqrt(static_cast<float>(std::max(Height, Width)));
  for (size_t row = 0; row < Height; ++row) {
    for (size_t at = 0; at < Width; ++at) weights[row][at] = (1 - decay) * weights[row][at] - step * gradient[row][at];
  }
  gradient = {};
}

}  // namespace kibitzer::learning

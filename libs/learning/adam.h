#pragma once

#include <cmath>
#include <type_traits>

namespace kibitzer::learning {

/// The Adam optimiser with decoupled weight decay (AdamW). Any correction for bias is the caller's, in `rate`.
struct Adam {
  float meanRate;    ///< one minus beta 1
  float squareRate;  ///< one minus beta 2
  // With either of these a weight that has little to go on moves little.
  float epsilon = 0;      ///< added to the root of the mean square
  float rootEpsilon = 0;  ///< added under the root

  /// Updates an array of floats, or of such arrays, and clears its gradient. The weights shrink by the share `decay`.
  template <class Array>
  void step(Array& __restrict weights, Array& __restrict gradient, Array& __restrict means, Array& __restrict squares,
            float rate, float decay) const {
    // Keeps the means of a unit that has gone quiet out of the subnormal numbers, which are slow.
    constexpr float kTiny = 1e-15F;
    const Adam own = *this;  // a copy, so that the compiler knows that the stores below leave it alone
    for (size_t index = 0; index < weights.size(); ++index) {
      if constexpr (std::is_same_v<typename Array::value_type, float>) {
        means[index] += own.meanRate * (gradient[index] + kTiny - means[index]);
        squares[index] += own.squareRate * (gradient[index] * gradient[index] + kTiny - squares[index]);
        weights[index] = (1 - decay) * weights[index] -
                         rate * means[index] / (std::sqrt(squares[index] + own.rootEpsilon) + own.epsilon);
        gradient[index] = 0;
      } else {
        own.step(weights[index], gradient[index], means[index], squares[index], rate, decay);
      }
    }
  }
};

}  // namespace kibitzer::learning

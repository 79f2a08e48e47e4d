#pragma once

#include <array>
#include <cstddef>

namespace kibitzer::learning {

/// Solves the first `size` equations by Gaussian elimination. Their matrix must be symmetric and positive definite.
template <size_t Most>
std::array<double, Most> solved(std::array<std::array<double, Most>, Most> matrix, std::array<double, Most> sides,
                                int size = Most) {
  for (int pivot = 0; pivot < size; ++pivot) {
    for (int row = 0; row < size; ++row) {
      if (row == pivot) continue;
      const double factor = matrix[row][pivot] / matrix[pivot][pivot];
      for (int column = pivot; column < size; ++column) matrix[row][column] -= factor * matrix[pivot][column];
      sides[row] -= factor * sides[pivot];
    }
  }
  std::array<double, Most> solution{};
  for (int row = 0; row < size; ++row) solution[row] = sides[row] / matrix[row][row];
  return solution;
}

}  // namespace kibitzer::learning

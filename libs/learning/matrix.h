#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "core/exponential.h"
#include "core/vectors.h"

// Products of small matrices. Every sum is taken in one fixed order, so the result is the same on every processor.
namespace kibitzer::learning {

template <size_t Width>
using Row = std::array<float, Width>;
template <size_t Height, size_t Width>
using Matrix = std::array<Row<Width>, Height>;
/// One row for each item of a batch.
template <size_t Width>
using Rows = std::vector<Row<Width>>;

namespace detail {

#ifdef __wasm_simd128__
constexpr size_t kLanes = 4;
#elif defined(__AVX512F__)
constexpr size_t kLanes = 16;
#else
constexpr size_t kLanes = 8;
#endif
using Lanes = VectorOf<float, kLanes * sizeof(float)>::Type;

/// A block of the product that fits the registers: out[row][column] += left(row, k) * right[k][column].
template <size_t Height, size_t Vectors, size_t Width, class Left>
void addBlock(Row<Width>* out, size_t column, Left left, std::span<const Row<Width>> right) {
  Lanes sums[Height][Vectors];  // NOLINT(modernize-avoid-c-arrays): a template argument would lose the attributes
  const auto lanesOf = [&](const Row<Width>& row) { return reinterpret_cast<const Lanes*>(&row[column]); };
  for (size_t row = 0; row < Height; ++row) {
    for (size_t part = 0; part < Vectors; ++part) sums[row][part] = lanesOf(out[row])[part];
  }
  for (size_t k = 0; k < right.size(); ++k) {
    for (size_t row = 0; row < Height; ++row) {
      for (size_t part = 0; part < Vectors; ++part) sums[row][part] += left(row, k) * lanesOf(right[k])[part];
    }
  }
  for (size_t row = 0; row < Height; ++row) {
    for (size_t part = 0; part < Vectors; ++part) reinterpret_cast<Lanes*>(&out[row][column])[part] = sums[row][part];
  }
}

template <size_t Width, class Left>
void addProduct(std::span<Row<Width>> out, Left left, std::span<const Row<Width>> right) {
  static_assert(Width % 32 == 0);
  constexpr size_t kWide = std::min<size_t>(Width / kLanes, 8);
  size_t first = 0;
  const auto fromFirst = [&](size_t row, size_t k) { return left(first + row, k); };
  for (; first < out.size() / 4 * 4; first += 4) {
    for (size_t column = 0; column < Width; column += 2 * kLanes) addBlock<4, 2>(&out[first], column, fromFirst, right);
  }
  for (first = out.size() / 4 * 4; first < out.size(); ++first) {
    for (size_t column = 0; column < Width; column += kWide * kLanes) {
      addBlock<1, kWide>(&out[first], column, fromFirst, right);
    }
  }
}

}  // namespace detail

/// out += left * right. Both `out` and `left` are Rows or a Matrix.
template <size_t Depth, size_t Width>
void addProduct(auto& out, const auto& left, const Matrix<Depth, Width>& right) {
  const Row<Depth>* const rows = left.data();
  detail::addProduct<Width>(out, [rows](size_t row, size_t k) { return rows[row][k]; }, right);
}

/// out += transposed(left) * right, which is the gradient of a layer's weights from its inputs and its errors.
template <size_t Height, size_t Width>
void addTransposedProduct(Matrix<Height, Width>& out, const auto& left, const auto& right) {
  constexpr size_t kCachedRows = 64;
  for (size_t first = 0; first < right.size(); first += kCachedRows) {
    const Row<Height>* const rows = left.data() + first;
    detail::addProduct<Width>(out, [rows](size_t row, size_t k) { return rows[k][row]; },
                              {right.data() + first, std::min(kCachedRows, right.size() - first)});
  }
}

template <size_t Height, size_t Width>
Matrix<Width, Height> transposed(const Matrix<Height, Width>& matrix) {
  Matrix<Width, Height> result;
  for (size_t row = 0; row < Height; ++row) {
    for (size_t column = 0; column < Width; ++column) result[column][row] = matrix[row][column];
  }
  return result;
}

template <size_t Width>
void add(Row<Width>& __restrict sum, const Row<Width>& __restrict row, float factor = 1) {
  for (size_t at = 0; at < Width; ++at) sum[at] += factor * row[at];
}

/// sum += row * gate, unit by unit.
template <size_t Width>
void addGated(float* sum, const float* row, const float* gate) {
  using detail::Lanes;
  for (size_t at = 0; at < Width; at += detail::kLanes) {
    *reinterpret_cast<Lanes*>(sum + at) +=
        *reinterpret_cast<const Lanes*>(row + at) * *reinterpret_cast<const Lanes*>(gate + at);
  }
}

/// Summed in eight lanes, which the compiler may vectorise without changing the result.
template <size_t Width>
float dot(const Row<Width>& a, const Row<Width>& b) {
  Row<8> sums{};
  for (size_t at = 0; at < Width; at += 8) {
    for (size_t lane = 0; lane < 8; ++lane) sums[lane] += a[at + lane] * b[at + lane];
  }
  return ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]));
}

/// Turns logits into probabilities.
inline void softmax(std::span<float> logits) {
  if (logits.empty()) return;
  const float most = std::ranges::max(logits);
  float total = 0;
  for (float& logit : logits) total += logit = static_cast<float>(exponential(logit - most));
  for (float& logit : logits) logit /= total;
}

template <size_t Width>
void rectify(Rows<Width>& rows) {
  for (Row<Width>& row : rows) {
    for (float& unit : row) unit = unit > 0 ? unit : 0;
  }
}

}  // namespace kibitzer::learning

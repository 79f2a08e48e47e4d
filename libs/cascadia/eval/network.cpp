#include "cascadia/eval/network.h"

#include <cassert>

#include "core/vectors.h"

#ifdef KIBITZER_X86
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace kibitzer::cascadia {
namespace {

/// The weighted sums of the first layer's outputs. They wrap round on overflow, as the vector instructions do.
template <class Shape>
struct Products {
  alignas(32) std::array<uint32_t, Shape::kSecond> second;
  std::array<uint32_t, Shape::kOutputs> heads;
};

template <class Shape, class Row>
Products<Shape> portableProducts(const Network<Shape>& network, const Row& sums, int turnsLeft) {
  Products<Shape> products{};
  for (int unit = 0; unit < Shape::kWidth; ++unit) {
    const int active = sums[unit];
    if (active <= 0) continue;
    for (int next = 0; next < Shape::kSecond; ++next)
      products.second[next] += active * network.second[unit / 2][2 * next + unit % 2];
    for (int out = 0; out < Shape::kOutputs; ++out)
      products.heads[out] += active * network.headFirst[turnsLeft][out][unit];
  }
  return products;
}

#ifdef KIBITZER_X86
// NOLINTBEGIN(portability-simd-intrinsics, modernize-avoid-c-arrays)
[[KIBITZER_AVX2]] inline __m256i load(const void* from, int vector) {
  return _mm256_loadu_si256(static_cast<const __m256i*>(from) + vector);
}
[[KIBITZER_AVX2]] inline void store(void* to, int vector, __m256i value) {
  _mm256_storeu_si256(static_cast<__m256i*>(to) + vector, value);
}

[[KIBITZER_AVX2]] inline uint32_t sumOfLanes(__m256i lanes) {
  __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
  sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0b01001110));
  return static_cast<uint32_t>(_mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0b10110001))));
}

template <class Shape, class Row>
[[KIBITZER_AVX2]] Products<Shape> avx2Products(const Network<Shape>& network, const Row& sums, int turnsLeft) {
  constexpr int kVectors = Shape::kWidth / 16;
  __m256i lanes[kVectors];
  alignas(32) std::array<int32_t, Shape::kWidth / 2> activePairs;
#pragma GCC unroll 16
  for (int v = 0; v < kVectors; ++v) {
    lanes[v] = _mm256_max_epi16(load(sums.data(), v), _mm256_setzero_si256());
    store(activePairs.data(), v, lanes[v]);
  }

  Products<Shape> products;
  for (int out = 0; out < Shape::kOutputs; ++out) {
    __m256i sum = _mm256_setzero_si256();
#pragma GCC unroll 16
    for (int v = 0; v < kVectors; ++v)
      sum = _mm256_add_epi32(sum, _mm256_madd_epi16(lanes[v], load(network.headFirst[turnsLeft][out].data(), v)));
    products.heads[out] = sumOfLanes(sum);
  }
  constexpr int kParts = Shape::kSecond / 8;
  __m256i second[kParts] = {};
#pragma GCC unroll 8
  for (int pair = 0; pair < Shape::kWidth / 2; ++pair) {
    const __m256i active = _mm256_set1_epi32(activePairs[pair]);
#pragma GCC unroll 4
    for (int part = 0; part < kParts; ++part)
      second[part] = _mm256_add_epi32(second[part], _mm256_madd_epi16(active, load(network.second[pair].data(), part)));
  }
  for (int part = 0; part < kParts; ++part) store(products.second.data(), part, second[part]);
  return products;
}
// NOLINTEND(portability-simd-intrinsics, modernize-avoid-c-arrays)
#elif defined(__wasm_simd128__)
inline v128_t load(const void* from, int vector) { return wasm_v128_load(static_cast<const v128_t*>(from) + vector); }

template <class Shape, class Row>
Products<Shape> wasmProducts(const Network<Shape>& network, const Row& sums, int turnsLeft) {
  constexpr int kVectors = Shape::kWidth / 8;
  alignas(16) std::array<int32_t, Shape::kWidth / 2> activePairs;
  for (int v = 0; v < kVectors; ++v)
    wasm_v128_store(&activePairs[4 * v], wasm_i16x8_max(load(sums.data(), v), wasm_i16x8_splat(0)));

  Products<Shape> products;
  for (int out = 0; out < Shape::kOutputs; ++out) {
    __u32x4 sum{};
    for (int v = 0; v < kVectors; ++v)
      sum += wasm_i32x4_dot_i16x8(load(activePairs.data(), v), load(network.headFirst[turnsLeft][out].data(), v));
    products.heads[out] = sum[0] + sum[1] + sum[2] + sum[3];
  }
  std::array<v128_t, Shape::kSecond / 4> second{};
#pragma GCC unroll 4
  for (int pair = 0; pair < Shape::kWidth / 2; ++pair) {
    const v128_t active = wasm_v128_load32_splat(&activePairs[pair]);
    for (int v = 0; v < Shape::kSecond / 4; ++v)
      second[v] = wasm_i32x4_add(second[v], wasm_i32x4_dot_i16x8(active, load(network.second[pair].data(), v)));
  }
  for (int v = 0; v < Shape::kSecond / 4; ++v) wasm_v128_store(&products.second[4 * v], second[v]);
  return products;
}
#endif

float toReal(uint32_t product) {
  return static_cast<float>(static_cast<int32_t>(product)) * (1 / (kSumScale * kWeightScale));
}

}  // namespace

template <class Shape>
typename Shape::Output Network<Shape>::outputs(const Row& sums, int turnsLeft) const {
  assert(turnsLeft >= 0 && turnsLeft < kTurns);
#ifdef KIBITZER_X86
  const Products<Shape> products =
      usesAvx2() ? avx2Products(*this, sums, turnsLeft) : portableProducts(*this, sums, turnsLeft);
#elif defined(__wasm_simd128__)
  const Products<Shape> products = wasmProducts(*this, sums, turnsLeft);
#else
  const Products<Shape> products = portableProducts(*this, sums, turnsLeft);
#endif

  std::array<float, Shape::kSecond> active;
  for (int unit = 0; unit < Shape::kSecond; ++unit) {
    const float sum = toReal(products.second[unit]) + secondBias[unit];
    active[unit] = (sum + __builtin_fabsf(sum)) / 2;
  }
  typename Shape::Output output;
  for (int out = 0; out < Shape::kOutputs; ++out) {
    using Four = VectorOf<float, 4 * sizeof(float)>;
    Four::Type partial{};
    for (int unit = 0; unit < Shape::kSecond; unit += Four::kLanes)
      partial += Four::at(&active[unit]) * Four::at(&headSecond[turnsLeft][out][unit]);
    output[out] = toReal(products.heads[out]) + headBias[turnsLeft][out] +
                  ((partial[0] + partial[1]) + (partial[2] + partial[3]));
  }
  return output;
}

template struct Network<HabitatShape>;
template struct Network<WildlifeShape>;
template struct Network<CellShape>;

}  // namespace kibitzer::cascadia

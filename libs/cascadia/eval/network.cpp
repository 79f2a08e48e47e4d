#include "cascadia/eval/network.h"

#include <cassert>

#include "core/bits.h"
#include "core/cpu.h"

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

template <class Shape, class Input, class Row>
Products<Shape> portableProducts(const Network<Shape>& network, const Input& input, const Input& last, Row& sums,
                                 int turnsLeft) {
  for (int slot = 0; slot < Shape::kSlots; ++slot) {
    if (input[slot] == last[slot]) continue;
    const Row& added = network.rows[input[slot]];
    const Row& removed = network.rows[last[slot]];
    for (int unit = 0; unit < Shape::kWidth; ++unit)
      sums[unit] = static_cast<int16_t>(sums[unit] + added[unit] - removed[unit]);
  }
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

template <class Shape, class Input, class Row>
[[KIBITZER_AVX2]] Products<Shape> avx2Products(const Network<Shape>& network, const Input& input, const Input& last,
                                               Row& sums, int turnsLeft) {
  constexpr int kVectors = Shape::kWidth / 16;
  __m256i lanes[kVectors];
#pragma GCC unroll 16
  for (int v = 0; v < kVectors; ++v) lanes[v] = load(sums.data(), v);
  // The changed slots are found 64 at a time, since each loop over them ends with a branch that cannot be foreseen.
  for (int start = 0; start < Shape::kSlots; start += 64) {
    uint64_t changed = 0;
    for (int part = 0; part < 4 && start + 16 * part < Shape::kSlots; ++part) {
      const __m256i same = _mm256_cmpeq_epi16(load(&input[start], part), load(&last[start], part));
      changed |= uint64_t{_pext_u32(~static_cast<uint32_t>(_mm256_movemask_epi8(same)), 0x55555555)} << 16 * part;
    }
    for (const int slot : EachBit(changed)) {
      const int16_t* added = network.rows[input[start + slot]].data();
      for (int v = 0; v < kVectors; v += 2) __builtin_prefetch(added + 16 * v);
    }
    for (const int slot : EachBit(changed)) {
      const int16_t* added = network.rows[input[start + slot]].data();
      const int16_t* removed = network.rows[last[start + slot]].data();
#pragma GCC unroll 16
      for (int v = 0; v < kVectors; ++v)
        lanes[v] = _mm256_sub_epi16(_mm256_add_epi16(lanes[v], load(added, v)), load(removed, v));
    }
  }
  alignas(32) std::array<int32_t, Shape::kWidth / 2> activePairs;
#pragma GCC unroll 16
  for (int v = 0; v < kVectors; ++v) {
    store(sums.data(), v, lanes[v]);
    lanes[v] = _mm256_max_epi16(lanes[v], _mm256_setzero_si256());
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
  static_assert(Shape::kSecond == 16);
  __m256i partial[4] = {};  // two chains for each half of the layer, so that the additions overlap
#pragma GCC unroll 4
  for (int pair = 0; pair < Shape::kWidth / 2; pair += 2) {
#pragma GCC unroll 4
    for (int chain = 0; chain < 4; ++chain) {
      const __m256i active = _mm256_set1_epi32(activePairs[pair + chain / 2]);
      partial[chain] = _mm256_add_epi32(
          partial[chain], _mm256_madd_epi16(active, load(network.second[pair + chain / 2].data(), chain % 2)));
    }
  }
  store(products.second.data(), 0, _mm256_add_epi32(partial[0], partial[2]));
  store(products.second.data(), 1, _mm256_add_epi32(partial[1], partial[3]));
  return products;
}
// NOLINTEND(portability-simd-intrinsics, modernize-avoid-c-arrays)
#elif defined(__wasm_simd128__)
inline v128_t load(const void* from, int vector) { return wasm_v128_load(static_cast<const v128_t*>(from) + vector); }

template <class Shape, class Input, class Row>
Products<Shape> wasmProducts(const Network<Shape>& network, const Input& input, const Input& last, Row& sums,
                             int turnsLeft) {
  std::array<const int16_t*, Shape::kSlots> added;
  std::array<const int16_t*, Shape::kSlots> removed;
  int changes = 0;
  for (int start = 0; start < Shape::kSlots; start += 64) {
    uint64_t changed = 0;
    for (int part = 0; part < 8 && start + 8 * part < Shape::kSlots; ++part) {
      const v128_t differs = wasm_i16x8_ne(load(&input[start], part), load(&last[start], part));
      changed |= uint64_t{wasm_i16x8_bitmask(differs)} << 8 * part;
    }
    for (const int slot : EachBit(changed)) {
      added[changes] = network.rows[input[start + slot]].data();
      removed[changes++] = network.rows[last[start + slot]].data();
    }
  }
  // Eight vectors at a time, so that they stay in the processor's registers.
  constexpr int kVectors = Shape::kWidth / 8;
  alignas(16) std::array<int32_t, Shape::kWidth / 2> activePairs;
  for (int first = 0; first < kVectors; first += 8) {
    std::array<v128_t, 8> lanes;
    for (int v = 0; v < 8; ++v) lanes[v] = load(sums.data(), first + v);
    for (int change = 0; change < changes; ++change) {
      for (int v = 0; v < 8; ++v) {
        lanes[v] =
            wasm_i16x8_sub(wasm_i16x8_add(lanes[v], load(added[change], first + v)), load(removed[change], first + v));
      }
    }
    for (int v = 0; v < 8; ++v) {
      wasm_v128_store(&sums[8 * (first + v)], lanes[v]);
      wasm_v128_store(&activePairs[4 * (first + v)], wasm_i16x8_max(lanes[v], wasm_i16x8_splat(0)));
    }
  }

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
typename Shape::Output Accumulator<Shape>::evaluate(const typename Shape::Input& input, int turnsLeft) {
  assert(turnsLeft >= 0 && turnsLeft < kTurns && std::ranges::max(input) < network_.rows.size());
#ifdef KIBITZER_X86
  const Products<Shape> products = usesAvx2() ? avx2Products(network_, input, last_, sums_, turnsLeft)
                                              : portableProducts(network_, input, last_, sums_, turnsLeft);
#elif defined(__wasm_simd128__)
  const Products<Shape> products = wasmProducts(network_, input, last_, sums_, turnsLeft);
#else
  const Products<Shape> products = portableProducts(network_, input, last_, sums_, turnsLeft);
#endif
  last_ = input;

  std::array<float, Shape::kSecond> second;
  for (int unit = 0; unit < Shape::kSecond; ++unit) {
    const float sum = toReal(products.second[unit]) + network_.secondBias[unit];
    second[unit] = (sum + __builtin_fabsf(sum)) / 2;
  }
  typename Shape::Output output;
  for (int out = 0; out < Shape::kOutputs; ++out) {
    std::array<float, 4> partial{};
    for (int unit = 0; unit < Shape::kSecond; ++unit)
      partial[unit % 4] += second[unit] * network_.headSecond[turnsLeft][out][unit];
    output[out] = toReal(products.heads[out]) + network_.headBias[turnsLeft][out] +
                  ((partial[0] + partial[1]) + (partial[2] + partial[3]));
  }
  return output;
}

template class Accumulator<HabitatShape>;
template class Accumulator<WildlifeShape>;

}  // namespace kibitzer::cascadia

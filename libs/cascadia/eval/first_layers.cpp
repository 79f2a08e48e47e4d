#include "cascadia/eval/first_layers.h"

#include <cassert>

#include "core/bits.h"
#include "core/fixed_vector.h"
#include "core/vectors.h"

#ifdef KIBITZER_X86
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

// NOLINTBEGIN(portability-simd-intrinsics, modernize-avoid-c-arrays)
namespace kibitzer::cascadia {
namespace {

/// A bit for each of 16 slots in which two inputs differ.
unsigned differences(const uint16_t* a, const uint16_t* b) {
#ifdef KIBITZER_X86
  const auto same = [&](int half) {
    return _mm_cmpeq_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(a) + half),
                           _mm_loadu_si128(reinterpret_cast<const __m128i*>(b) + half));
  };
  return static_cast<unsigned>(_mm_movemask_epi8(_mm_packs_epi16(same(0), same(1)))) ^ 0xffffU;
#elif defined(__wasm_simd128__)
  const auto differ = [&](int first) { return wasm_i16x8_ne(wasm_v128_load(a + first), wasm_v128_load(b + first)); };
  return wasm_i8x16_bitmask(wasm_i8x16_narrow_i16x8(differ(0), differ(8)));
#else
  unsigned bits = 0;
  for (int slot = 0; slot < 16; ++slot) bits |= (a[slot] != b[slot] ? 1U : 0U) << slot;
  return bits;
#endif
}

/// Unsigned, so that a sum wraps round on overflow.
const uint16_t* bitsOf(const int16_t* row) { return reinterpret_cast<const uint16_t*>(row); }
uint16_t* bitsOf(int16_t* row) { return reinterpret_cast<uint16_t*>(row); }

}  // namespace

template <class Shape>
typename Shape::Output Accumulator<Shape>::evaluate(const typename Shape::Input& input, int turnsLeft) {
  assert(std::ranges::max(input) < network_.rows.size());
  withWidestVectors([&](auto bytes) {
    using Vector = VectorOf<uint16_t, bytes>;
    struct Change {
      const uint16_t* added;
      const uint16_t* removed;
    };
    FixedVector<Change, Shape::kSlots> changes;
    // The changed slots are found 64 at a time, since each loop over them ends with a branch that cannot be foreseen.
    for (int start = 0; start < Shape::kSlots; start += 64) {
      uint64_t changed = 0;
      for (int part = 0; part < 64 && start + part < Shape::kSlots; part += 16)
        changed |= uint64_t{differences(&input[start + part], &last_[start + part])} << part;
      for (const int slot : EachBit(changed)) {
        const uint16_t* added = bitsOf(network_.rows[input[start + slot]].data());
        for (int unit = 0; unit < Shape::kWidth; unit += 32) __builtin_prefetch(added + unit);
        changes.push_back({added, bitsOf(network_.rows[last_[start + slot]].data())});
      }
    }
    // At most eight vectors at a time, so that they stay in the processor's registers.
    constexpr int kVectors = std::min(8, Shape::kWidth / Vector::kLanes);
    for (int first = 0; first < Shape::kWidth; first += kVectors * Vector::kLanes) {
      typename Vector::Type sums[kVectors];
#pragma GCC unroll 8
      for (int v = 0; v < kVectors; ++v) sums[v] = Vector::at(bitsOf(&sums_[first + v * Vector::kLanes]));
      for (const auto& [added, removed] : changes) {
#pragma GCC unroll 8
        for (int v = 0; v < kVectors; ++v)
          sums[v] += Vector::at(&added[first + v * Vector::kLanes]) - Vector::at(&removed[first + v * Vector::kLanes]);
      }
#pragma GCC unroll 8
      for (int v = 0; v < kVectors; ++v) Vector::at(bitsOf(&sums_[first + v * Vector::kLanes])) = sums[v];
    }
    last_ = input;
  });
  return network_.outputs(sums_, turnsLeft);
}

template class Accumulator<HabitatShape>;
template class Accumulator<WildlifeShape>;

float evaluateCells(const Network<CellShape>& network, const CellCodes& input, int turnsLeft) {
  Network<CellShape>::Row pooled;
  withWidestVectors([&](auto bytes) {
    using Vector = VectorOf<uint16_t, bytes>;
    using Signed = typename VectorOf<int16_t, bytes>::Type;
    constexpr int kVectors = CellShape::kWidth / Vector::kLanes;
    const auto starts = input.rows(CellShape::kWidth);
    const uint16_t* weights = bitsOf(network.rows[0].data());
    typename Vector::Type total[kVectors] = {};
    for (int cell = 0; cell < input.cells; ++cell) {
      typename Vector::Type sums[kVectors] = {};
#pragma GCC unroll 24
      for (int slot = 0; slot < CellCodes::kSlots; ++slot) {
#pragma GCC unroll 8
        for (int v = 0; v < kVectors; ++v) sums[v] += Vector::at(weights + starts[slot][cell] + v * Vector::kLanes);
      }
#pragma GCC unroll 8
      for (int v = 0; v < kVectors; ++v) {
        const auto negative = reinterpret_cast<typename Vector::Type>(reinterpret_cast<Signed>(sums[v]) >> 15);
        total[v] += (sums[v] & ~negative) >> CellShape::kPoolingShift;
      }
    }
#pragma GCC unroll 8
    for (int v = 0; v < kVectors; ++v) Vector::at(bitsOf(&pooled[v * Vector::kLanes])) = total[v];
  });
  return network.outputs(pooled, turnsLeft)[0];
}

}  // namespace kibitzer::cascadia
// NOLINTEND(portability-simd-intrinsics, modernize-avoid-c-arrays)

#pragma once

#include <array>
#include <cstdint>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

// Sixteen bytes that are worked on at once. A comparison gives all ones or none in each lane.
namespace kibitzer::dots {

using ByteLanes = int8_t __attribute__((vector_size(16), may_alias));
using UnsignedByteLanes = uint8_t __attribute__((vector_size(16)));
using WordLanes = int16_t __attribute__((vector_size(16)));
using UnsignedWordLanes = uint16_t __attribute__((vector_size(16)));

constexpr ByteLanes kLaneNumbers{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

inline ByteLanes inEveryLane(int number) { return ByteLanes{} + static_cast<int8_t>(number); }
inline ByteLanes lesser(ByteLanes a, ByteLanes b) { return a < b ? a : b; }
inline ByteLanes greater(ByteLanes a, ByteLanes b) { return a < b ? b : a; }
inline ByteLanes wrappingSum(ByteLanes a, ByteLanes b) {
  return ByteLanes(UnsignedByteLanes(a) + UnsignedByteLanes(b));
}

/// table[index[lane] % 16] in each lane.
inline ByteLanes lookUp(ByteLanes table, ByteLanes index) {
#if defined(__GNUC__) && !defined(__clang__)
  return __builtin_shuffle(table, index);
#elif defined(__wasm_simd128__)
  return ByteLanes(wasm_i8x16_swizzle(v128_t(table), v128_t(index & 15)));
#elif defined(__aarch64__)
  return ByteLanes(vqtbl1q_s8(int8x16_t(table), uint8x16_t(index & 15)));
#else
  return __builtin_shufflevector(table, index);
#endif
}

/// A bit for each lane in which a comparison held.
inline uint64_t bitsOf(ByteLanes truths) {
#ifdef __wasm_simd128__
  return wasm_i8x16_bitmask(v128_t(truths));
#elif defined(__SSE2__)
  return static_cast<unsigned>(_mm_movemask_epi8(__m128i(truths)));
#elif defined(__aarch64__)
  const auto bits = uint8x16_t((truths < 0) & (inEveryLane(1) << (kLaneNumbers & 7)));
  return vaddv_u8(vget_low_u8(bits)) | vaddv_u8(vget_high_u8(bits)) << 8;
#else
  uint64_t bits = 0;
  for (int lane = 0; lane < 16; ++lane) bits |= static_cast<uint64_t>(truths[lane] < 0) << lane;
  return bits;
#endif
}

/// The bytes of the first eight lanes, and of the last, put together as words.
inline WordLanes firstWords(ByteLanes low, ByteLanes high) {
  return WordLanes(__builtin_shufflevector(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
}
inline WordLanes lastWords(ByteLanes low, ByteLanes high) {
  return WordLanes(__builtin_shufflevector(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31));
}

/// Four of them. They are named and not listed, so that the compiler keeps them in registers.
struct FourLanes {
  ByteLanes a, b, c, d;

  ByteLanes operator[](int slot) const { return slot == 0 ? a : slot == 1 ? b : slot == 2 ? c : d; }
  /// Sorts the four bytes of each lane, least first.
  void sort() {
    const auto order = [](ByteLanes& first, ByteLanes& second) {
      const ByteLanes least = lesser(first, second);
      second = greater(first, second);
      first = least;
    };
    order(a, b);
    order(c, d);
    order(a, c);
    order(b, d);
    order(b, c);
  }
  ByteLanes sum() const { return wrappingSum(wrappingSum(a, b), wrappingSum(c, d)); }
  uint64_t bits() const { return bitsOf(a) | bitsOf(b) << 16 | bitsOf(c) << 32 | bitsOf(d) << 48; }
};

/// `work(slot)` for each of the four slots.
template <class Work>
FourLanes bySlot(Work work) {
  return {work(0), work(1), work(2), work(3)};
}

}  // namespace kibitzer::dots

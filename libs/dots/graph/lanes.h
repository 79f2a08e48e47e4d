#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <utility>

#include "dots/graph/graph.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// Work on all junctions of a graph at once. The loops over lanes are written for the compiler to vectorise.
namespace kibitzer::dots {

// A short loop that is unrolled first is no longer vectorised.
#ifdef __wasm_simd128__
#define KIBITZER_EACH_LANE(lane, width) \
  _Pragma("clang loop vectorize_width(16)") for (int lane = 0; lane < (width); ++lane)
#else
#define KIBITZER_EACH_LANE(lane, width) _Pragma("GCC unroll 1") for (int lane = 0; lane < (width); ++lane)
#endif

template <int Width>
using ByteLanes = std::array<uint8_t, Width>;
template <int Width>
using WordLanes = std::array<uint16_t, Width>;

/// Half of the lanes are enough once the junctions have low numbers, and give the same results in half the time.
/// The last two lanes, at either width, stand for the border and for no link.
constexpr int kNarrow = kLanes / 2;
inline bool isNarrow(const Graph& graph) { return graph.alive[0] >> (kNarrow - 2) == 0; }

/// Zero in every lane but those two.
template <class Number, int Width>
constexpr std::array<Number, Width> endLanes(Number border, Number none) {
  std::array<Number, Width> lanes{};
  lanes[Width - 2] = border;
  lanes[Width - 1] = none;
  return lanes;
}

/// table[index[lane] % Width] in each lane.
template <int Width>
ByteLanes<Width> lookUp(const ByteLanes<Width>& table, const ByteLanes<kLanes>& index) {
  ByteLanes<Width> result;
#if defined(__GNUC__) && !defined(__clang__)
  using Vector = std::conditional_t<Width == kLanes, uint8_t __attribute__((vector_size(kLanes))),
                                    uint8_t __attribute__((vector_size(kNarrow)))>;
  Vector tableVector;
  Vector indexVector;
  std::memcpy(&tableVector, table.data(), Width);
  std::memcpy(&indexVector, index.data(), Width);
  const Vector found = __builtin_shuffle(tableVector, indexVector);
  std::memcpy(result.data(), &found, Width);
#elif defined(__wasm_simd128__)
  // A swizzle looks into 16 bytes, and gives zero for an index past them.
  for (int first = 0; first < Width; first += 16) {
    const v128_t indices = wasm_v128_and(wasm_v128_load(&index[first]), wasm_u8x16_splat(Width - 1));
    v128_t found = wasm_i8x16_swizzle(wasm_v128_load(table.data()), indices);
    if constexpr (Width > 16) {
      found |= wasm_i8x16_swizzle(wasm_v128_load(&table[16]), wasm_i8x16_sub(indices, wasm_u8x16_splat(16)));
    }
    wasm_v128_store(&result[first], found);
  }
#else
  for (int lane = 0; lane < Width; ++lane) result[lane] = table[index[lane] % Width];
#endif
  return result;
}

/// Renumbers the junctions from zero, in their present order, if that makes the graph narrow. Returns whether it did.
inline bool makeNarrow(Graph& graph) {
  if (graph.junctions > kNarrow - 2 || isNarrow(graph)) return false;
  ByteLanes<kLanes> numbers = endLanes<uint8_t, kLanes>(Graph::kBorder, Graph::kNone);
  uint8_t next = 0;
  graph.forEachJunction([&](int junction) {
    numbers[junction] = next;
    for (int slot = 0; slot < 4; ++slot) {
      graph.to[slot][next] = std::exchange(graph.to[slot][junction], Graph::kNone);
      graph.name[slot][next] = graph.name[slot][junction];
      graph.length[slot][next] = std::exchange(graph.length[slot][junction], 0);
    }
    ++next;
  });
  for (auto& ends : graph.to) ends = lookUp<kLanes>(numbers, ends);
  graph.alive[0] = (uint64_t{1} << next) - 1;
  return true;
}

/// Sorts the four slots of each lane, least first.
template <class Lanes>
void sortSlots(std::array<Lanes, 4>& slots) {
  const auto order = [](Lanes& a, Lanes& b) {
    KIBITZER_EACH_LANE(lane, static_cast<int>(std::tuple_size_v<Lanes>)) {
      const auto x = a[lane];
      const auto y = b[lane];
      a[lane] = x < y ? x : y;
      b[lane] = x < y ? y : x;
    }
  };
  order(slots[0], slots[1]);
  order(slots[2], slots[3]);
  order(slots[0], slots[2]);
  order(slots[1], slots[3]);
  order(slots[1], slots[2]);
}

}  // namespace kibitzer::dots

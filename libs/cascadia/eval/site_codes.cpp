#include "cascadia/eval/site_codes.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "core/cpu.h"

#ifdef KIBITZER_X86
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace kibitzer::cascadia {
namespace {

#ifdef KIBITZER_X86
template <bool JustWritten>
[[KIBITZER_AVX2]] SiteBytes avx2Codes(const SiteBytes& cells, std::span<const Trait> traits) {
  const __m256i numbers = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(cells.data()));
  const __m256i bytes = _mm256_and_si256(_mm256_srli_epi16(numbers, 3), _mm256_set1_epi8(15));
  const __m256i powers = _mm256_set1_epi64x(static_cast<int64_t>(0x8040201008040201));
  const __m256i bits = _mm256_shuffle_epi8(powers, _mm256_and_si256(numbers, _mm256_set1_epi8(7)));
  __m256i sums = _mm256_setzero_si256();
  for (const Trait& trait : traits) {
    // What was just written is read as two halves: one wide read would have to wait for both writes to finish.
    const __m128i area = JustWritten ? _mm_insert_epi64(_mm_cvtsi64_si128(static_cast<int64_t>(trait.cells)),
                                                        static_cast<int64_t>(trait.cells >> 64), 1)
                                     : _mm_load_si128(reinterpret_cast<const __m128i*>(&trait.cells));
    const __m256i found = _mm256_and_si256(_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(area), bytes), bits);
    sums = _mm256_add_epi8(
        sums, _mm256_and_si256(_mm256_cmpeq_epi8(found, bits), _mm256_set1_epi8(static_cast<char>(trait.weight))));
  }
  SiteBytes codes;
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(codes.data()), sums);
  return codes;
}
#elif defined(__wasm_simd128__)
SiteBytes wasmCodes(const SiteBytes& cells, std::span<const Trait> traits) {
  SiteBytes codes;
  for (int first = 0; first < kDescribedSites; first += 16) {
    const v128_t numbers = wasm_v128_load(&cells[first]);
    const v128_t bytes = wasm_u8x16_shr(numbers, 3);
    const v128_t bits = wasm_i8x16_swizzle(wasm_u64x2_splat(0x8040201008040201), numbers & wasm_u8x16_splat(7));
    v128_t sums = wasm_u8x16_splat(0);
    for (const Trait& trait : traits) {
      const v128_t found = wasm_i8x16_swizzle(wasm_v128_load(&trait.cells), bytes) & bits;
      sums = wasm_i8x16_add(sums, wasm_i8x16_eq(found, bits) & wasm_u8x16_splat(trait.weight));
    }
    wasm_v128_store(&codes[first], sums);
  }
  return codes;
}
#endif

template <bool JustWritten>
SiteBytes anyCodes(const SiteBytes& cells, std::span<const Trait> traits) {
#ifdef KIBITZER_X86
  if (usesAvx2()) return avx2Codes<JustWritten>(cells, traits);
#elif defined(__wasm_simd128__)
  return wasmCodes(cells, traits);
#endif
  SiteBytes codes{};
  for (const Trait& trait : traits) {
    const auto bytes = std::bit_cast<std::array<uint8_t, sizeof(Area)>>(trait.cells);
    for (int site = 0; site < kDescribedSites; ++site)
      codes[site] += (bytes[cells[site] / 8] >> cells[site] % 8 & 1) * trait.weight;
  }
  return codes;
}

}  // namespace

SiteBytes codesOf(const SiteBytes& cells, std::span<const Trait> traits) { return anyCodes<true>(cells, traits); }

void fillCodes(std::span<const uint8_t> cells, const Trait* traits, std::span<const uint8_t, CellCodes::kSlots> ends,
               CellCodes& codes) {
  constexpr int kBeyond = CellCodes::kMostCells - kDescribedSites;
  codes.cells = static_cast<uint16_t>(std::min<size_t>(cells.size(), CellCodes::kMostCells));
  std::array<SiteBytes, 2> parts{};
  std::memcpy(parts.data(), cells.data(), codes.cells);
  withBestCpu([&] {
    const Trait* first = traits;
    for (int slot = 0; slot < CellCodes::kSlots; ++slot) {
      const std::span own(first, traits + ends[slot]);
      std::ranges::copy(anyCodes<false>(parts[0], own), codes.codes[slot].begin());
      std::copy_n((codes.cells > kDescribedSites ? anyCodes<false>(parts[1], own) : SiteBytes()).begin(), kBeyond,
                  &codes.codes[slot][kDescribedSites]);
      first += own.size();
    }
  });
}

}  // namespace kibitzer::cascadia

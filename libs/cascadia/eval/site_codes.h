#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>

#include "cascadia/engine/network_inputs.h"
#include "cascadia/rules/window.h"

namespace kibitzer::cascadia {

/// The sites that the networks are told of one by one. Few boards have more.
constexpr int kDescribedSites = 32;
using SiteBytes = std::array<uint8_t, kDescribedSites>;

/// Something that a cell has or lacks, and what having it adds to the cell's code.
struct Trait {
  Area cells;
  uint8_t weight;
};

/// For each of the cells, the sum of the weights of its traits, which must be under 256.
SiteBytes codesOf(const SiteBytes& cells, std::span<const Trait> traits);
inline SiteBytes codesOf(const SiteBytes& cells, std::initializer_list<Trait> traits) {
  return codesOf(cells, std::span(traits));
}

/// The codes of many slots at once. The traits of slot n end at `ends[n]`.
void fillCodes(std::span<const uint8_t> cells, const Trait* traits, std::span<const uint8_t, CellCodes::kSlots> ends,
               CellCodes& codes);

}  // namespace kibitzer::cascadia

#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>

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

}  // namespace kibitzer::cascadia

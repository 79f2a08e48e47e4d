#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "cascadia/eval/network.h"
#include "cascadia/eval/prior_model.h"

namespace kibitzer::cascadia {

struct Inputs {
  HabitatShape::Input habitat;
  WildlifeShape::Input wildlife;
};

/// A draft's terms in the prior.
struct TermList {
  uint16_t count;
  std::array<uint16_t, PriorModel::kMostTerms> terms;

  std::span<const uint16_t> all() const { return std::span(terms).first(count); }
};

/// What one turn of a self-play game teaches. It is stored as it lies in memory, and has no padding.
struct Experience {
  uint8_t turnsLeft;
  uint8_t forBonuses;
  uint16_t hasOther;

  Inputs played;
  HabitatShape::Output habitatTarget;
  WildlifeShape::Output wildlifeTarget;

  /// A draft that was not played, and by how much the outputs for the played one should exceed those for it.
  Inputs other;
  float baseGap;
  float bonusGap;

  /// For the prior: two drafts, and by how much the networks prefer the first.
  std::array<TermList, 2> compared;
  float preference;

  /// Whether every number is in its range, as it must be checked to be in an experience from a file.
  bool sound() const;
};

}  // namespace kibitzer::cascadia

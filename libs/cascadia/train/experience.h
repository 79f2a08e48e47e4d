#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "learning/tensor_file.h"

namespace kibitzer::cascadia {

/// The rows of each network that a draft selects.
struct Inputs {
  std::array<uint16_t, 96> habitat;
  std::array<uint16_t, 208> wildlife;
};

/// A draft's terms in the prior.
struct TermList {
  uint16_t count;
  std::array<uint16_t, 22> terms;

  std::span<const uint16_t> all() const { return std::span(terms).first(count); }
};

/// What one turn of a self-play game teaches. It is stored as it lies in memory, and has no padding.
struct Experience {
  uint8_t turnsLeft;
  uint8_t forBonuses;
  uint16_t hasOther;

  Inputs played;
  std::array<float, 2> habitatTarget;
  std::array<float, 1> wildlifeTarget;

  /// A draft that was not played, and by how much the outputs for the played one should exceed those for it.
  Inputs other;
  float baseGap;
  float bonusGap;

  /// For the prior: two drafts, and by how much the networks prefer the first.
  std::array<TermList, 2> compared;
  float preference;
};

/// Tells a file of experiences what their row numbers stand for.
void declareInputs(learning::TensorWriter& file);
/// Changes the row numbers of experiences from those of their file to this program's. Returns false if any of their
/// numbers is out of its range.
bool renumberInputs(learning::TensorReader& file, std::span<Experience> experiences);

}  // namespace kibitzer::cascadia

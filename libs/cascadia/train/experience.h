#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "cascadia/engine/network_inputs.h"
#include "learning/tensor_file.h"

namespace kibitzer::cascadia {

/// What one turn of a self-play game teaches. It is stored as it lies in memory, and has no padding.
struct Experience {
  static constexpr int kMostDrafts = 4;
  static constexpr int kMostProposals = 6;

  struct Gain {
    float base;
    float bonus;
  };
  /// The board after a draft, and what it went on to gain by the end of the next turn's draft, as the model valued
  /// that. Only the differences between the drafts of one turn are learnt.
  struct Draft {
    Gain gained;
    NetworkInputs inputs;
    uint16_t unused;
  };
  /// For the prior: a draft, and the networks' value of it. Here too only differences are learnt.
  struct Proposal {
    float value;
    PriorTerms terms;
  };

  uint8_t turnsLeft;
  uint8_t forBonuses;
  uint8_t draftCount;
  uint8_t proposalCount;

  /// Of the draft that was played, which comes first.
  std::array<float, 2> habitatTarget;
  float wildlifeTarget;

  std::array<Draft, kMostDrafts> drafts;
  std::array<Proposal, kMostProposals> proposals;
};
static_assert(sizeof(Experience) == 7128, "another layout needs another version of the shard file");

/// Tells a file of experiences what their row numbers stand for.
void declareInputs(learning::TensorWriter& file);
/// Reads the next experience of a file of any version, with this program's row numbers. Throws InputError if any of its
/// numbers is out of its range.
Experience readExperience(learning::TensorReader& file, ByteReader& records);

}  // namespace kibitzer::cascadia

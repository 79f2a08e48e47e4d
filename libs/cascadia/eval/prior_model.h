#pragma once

#include <array>
#include <cstdint>

#include "cascadia/eval/pattern.h"
#include "core/fixed_vector.h"
#include "learning/inputs.h"

namespace kibitzer::cascadia {

/// A linear estimate of the networks' value of a draft, up to a constant. It is cheap enough to rank every draft, and
/// picks the few that the networks see. A draft's score is the sum of the weights of its terms, which are numbered
/// here.
struct PriorModel {
  /// What a cell offers one animal: the kind of cell in its pattern, and how much else it feeds.
  static constexpr int kCellKinds = 5;
  static constexpr int kOffers = kCellKinds * 3;
  static constexpr int kCards = kAnimalCount * kTrainedCards;

  /// How a tile stands to a terrain that it faces: unjoined, joined but short of the largest corridor, level
  /// with it, 1, 2 or 3 longer, or not showing the terrain.
  static constexpr int kStandings = 7;
  static constexpr int kTermsPerStanding = 5 * 4 * 3;

  static constexpr int kHalves = 0;
  static constexpr int kNeighbours = kHalves + kStandings * kTermsPerStanding;
  static constexpr int kKeystoneTile = kNeighbours + 7;
  static constexpr int kEarnsNature = kKeystoneTile + 1;
  static constexpr int kSpendsNature = kEarnsNature + 1;
  static constexpr int kDeclines = kSpendsNature + 1;
  static constexpr int kAnyAnimal = kDeclines + 1;                     ///< any animal goes there, by the fox card
  static constexpr int kOpens = kAnyAnimal + kTrainedCards * kOffers;  ///< a new tile waits there for the animal
  static constexpr int kBlocks = kOpens + 2 * kCards * kOffers;        ///< the cell is lost to the animal
  static constexpr int kCovers = kBlocks + kCards * kOffers;           ///< a tile that waited for it takes another
  static constexpr int kPlaces = kCovers + kCards * kOffers;           ///< the animal goes there
  static constexpr int kTerms = kPlaces + Pattern::kStages * kCards * kOffers;

  static constexpr int kPhases = 4;
  static constexpr int phase(int turnsLeft) { return turnsLeft == 0 ? 0 : turnsLeft <= 2 ? 1 : turnsLeft <= 8 ? 2 : 3; }

  using Weights = std::array<float, kTerms>;
  static constexpr size_t kMostTerms = 22;
  using Terms = FixedVector<uint16_t, kMostTerms>;

  static constexpr const char* kName = "prior";
  /// The names of the terms.
  static const learning::Inputs& inputs();
  /// Writes a prior to a TensorWriter, or reads it from a TensorReader.
  static void transfer(auto& file, auto& prior) {
    for (int number = 0; number < kPhases; ++number)
      file.rows("prior.phase_" + std::to_string(number), prior.weights[number], kName, inputs());
  }

  std::array<Weights, kPhases> weights;
};

}  // namespace kibitzer::cascadia

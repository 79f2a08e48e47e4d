#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cascadia/eval/network.h"
#include "cascadia/eval/pattern.h"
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

  /// Before the last turn, each row that the cell network has for a site adds a weight for each use of that site.
  static constexpr int kAnyTile = 0;
  static constexpr int kWaitsFor = 1;  ///< plus the animal, as is the next
  static constexpr int kTakes = kWaitsFor + kAnimalCount;
  static constexpr int kShows = kTakes + kAnimalCount;  ///< plus the terrain
  static constexpr int kUses = kShows + kTerrainCount;
  struct alignas(64) UseWeights : std::array<float, kUses> {};

  /// Visits the weights that add up to a draft's score, each with whether it is of the site's use.
  static void forEachWeight(auto& prior, const PriorTerms& terms, int turnsLeft, auto visit) {
    for (int index = 0; index < terms.count; ++index)
      visit(prior.weights[phase(turnsLeft)][terms.numbers[index]], false);
    for (const int use : EachBit(terms.uses)) {
      for (const uint16_t row : terms.siteRows) visit(prior.siteWeights[row][use], true);
    }
  }
  float score(const PriorTerms& terms, int turnsLeft) const {
    float sum = 0;
    forEachWeight(*this, terms, turnsLeft, [&](float weight, bool /*ofSite*/) { sum += weight; });
    return sum;
  }

  static constexpr const char* kName = "prior";
  /// The names of the terms.
  static const learning::Inputs& inputs();
  /// Writes a prior to a TensorWriter, or reads it from a TensorReader.
  static void transfer(auto& file, auto& prior, bool withCells) {
    for (int number = 0; number < kPhases; ++number)
      file.rows("prior.phase_" + std::to_string(number), prior.weights[number], kName, inputs());
    if (withCells) file.rows("prior.sites", prior.siteWeights, CellShape::kName, CellShape::inputs());
  }

  std::array<Weights, kPhases> weights;
  std::vector<UseWeights> siteWeights = std::vector<UseWeights>(learning::rowsIn(CellShape::inputs()));
};

}  // namespace kibitzer::cascadia

#include "cascadia/train/experience.h"

#include <algorithm>
#include <cmath>

#include "cascadia/eval/model.h"

namespace kibitzer::cascadia {

static_assert(std::tuple_size_v<decltype(TermList::terms)> == PriorModel::kMostTerms);

void declareInputs(learning::TensorWriter& file) {
  file.declare(HabitatShape::kName, HabitatShape::inputs());
  file.declare(WildlifeShape::kName, WildlifeShape::inputs());
  file.declare(PriorModel::kName, PriorModel::inputs());
}

bool renumberInputs(learning::TensorReader& file, std::span<Experience> experiences) {
  const learning::RowMap& habitat = file.rowMap(HabitatShape::kName, HabitatShape::inputs());
  const learning::RowMap& wildlife = file.rowMap(WildlifeShape::kName, WildlifeShape::inputs());
  const learning::RowMap& prior = file.rowMap(PriorModel::kName, PriorModel::inputs());
  bool sound = true;
  // In a network's input, a row below `firstUsed` stands for an absent feature in every numbering.
  const auto renumber = [&](std::span<uint16_t> rows, const learning::RowMap& map, int firstUsed) {
    for (uint16_t& row : rows) {
      sound &= row < map.wantedOf.size();
      if (sound && row >= firstUsed) row = static_cast<uint16_t>(map.wantedOf[row]);
    }
  };
  for (Experience& each : experiences) {
    sound &= each.turnsLeft < kTurns;
    for (Inputs* inputs : {&each.played, &each.other}) {
      renumber(inputs->habitat, habitat, 1);
      renumber(inputs->wildlife, wildlife, 1);
    }
    for (TermList& list : each.compared) {
      sound &= list.count <= list.terms.size();
      renumber(list.terms, prior, 0);
    }
    for (const float points : {each.habitatTarget[0], each.habitatTarget[1], each.wildlifeTarget[0], each.baseGap,
                               each.bonusGap, each.preference})
      sound &= std::abs(points) < 1000;
  }
  return sound;
}

}  // namespace kibitzer::cascadia

#include "cascadia/train/experience.h"

#include <algorithm>
#include <cmath>

namespace kibitzer::cascadia {

bool Experience::sound() const {
  bool sound = turnsLeft < kTurns;
  for (const Inputs* inputs : {&played, &other}) {
    sound &= std::ranges::max(inputs->habitat) < HabitatShape::kRows &&
             std::ranges::max(inputs->wildlife) < WildlifeShape::kRows;
  }
  for (const TermList& list : compared)
    sound &= list.count <= list.terms.size() && std::ranges::max(list.terms) < PriorModel::kTerms;
  for (const float points : {habitatTarget[0], habitatTarget[1], wildlifeTarget[0], baseGap, bonusGap, preference})
    sound &= std::abs(points) < 1000;
  return sound;
}

}  // namespace kibitzer::cascadia

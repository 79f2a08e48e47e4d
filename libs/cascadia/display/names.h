#pragma once

#include <string>

#include "cascadia/rules/tile.h"
#include "messages/message.h"

namespace kibitzer::cascadia {

inline Message nameOf(Animal animal) { return Message("animal." + std::string(kAnimalNames[animal])); }
inline Message nameOf(Terrain terrain) { return Message("terrain." + std::string(kTerrainNames[terrain])); }
/// "a bear", "an elk".
inline Message oneOf(Animal animal) { return Message("one_animal." + std::string(kAnimalNames[animal])); }

}  // namespace kibitzer::cascadia

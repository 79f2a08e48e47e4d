#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "cascadia/notation/scene.h"
#include "cascadia/rules/scoring.h"
#include "service/json.h"

namespace kibitzer::service {

/// A cell by its name, for moves, and by its axial coordinates, for drawing.
inline Json cellJson(cascadia::Hex cell, cascadia::CellNames names) {
  return {{"cell", names.spell(cell)}, {"q", cell.q}, {"r", cell.r}};
}

inline std::string tokenName(cascadia::Animal animal) { return {cascadia::kAnimalLetters[animal]}; }

/// What lies on the table. Slots are bits: those named are shown as empty.
Json tableJson(const cascadia::Scene& scene, unsigned emptyTiles, unsigned emptyTokens);
/// Where a seat's points come from: `earners` and `bonuses`.
Json creditJson(const cascadia::Scene& scene, int seat, const cascadia::Score& score);

}  // namespace kibitzer::service

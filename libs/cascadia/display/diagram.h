#pragma once

#include "cascadia/notation/scene.h"
#include "game/places.h"
#include "render/diagram.h"

namespace kibitzer::cascadia {

/// The text of symbols.svg. The build generates this function.
std::string_view svgSymbols();

/// The market above the mover's board, with a legal move made. What the move takes and lays, and the cells of `places`,
/// have rings.
render::Diagram diagramOf(const Scene& scene, const Move& move, const Places& places);

/// Every board that the scene has, side by side under its player's name, below any market.
render::Diagram diagramOf(const Scene& scene);

}  // namespace kibitzer::cascadia

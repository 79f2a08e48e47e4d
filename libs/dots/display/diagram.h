#pragma once

#include <optional>

#include "dots/notation/midpoints.h"
#include "dots/rules/board.h"
#include "game/places.h"
#include "render/diagram.h"

namespace kibitzer::dots {

/// The text of symbols.svg. The build generates this function.
std::string_view svgSymbols();

/// The board with any `move` drawn on it, and the boxes of `places` tinted.
render::Diagram diagramOf(const Board& board, std::optional<Line> move, const Places& places, Notation notation);

}  // namespace kibitzer::dots

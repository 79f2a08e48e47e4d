#pragma once

#include "dots/notation/midpoints.h"
#include "dots/rules/board.h"
#include "game/places.h"
#include "render/diagram.h"

namespace kibitzer::dots {

/// The text of symbols.svg. The build generates this function.
std::string_view svgSymbols();

/// The board with `move` drawn on it, and the boxes of `places` tinted.
render::Diagram diagramOf(const Board& board, Line move, const Places& places, Notation notation);

}  // namespace kibitzer::dots

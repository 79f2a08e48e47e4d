#pragma once

#include <string_view>

#include "cascadia/notation/rows.h"

// Reads back the hexes that display/hexes.h draws.
namespace kibitzer::cascadia {

/// What a line of column numbers starts with.
constexpr std::string_view kRulerWord = "col";

bool isRuler(std::string_view text);

/// A marked move is not yet played, so its tile and token are left out. Throws InputError for any other part of
/// a hex that cannot be placed, and warns of text that is no part of the drawing.
TypedBoard readDrawnBoard(const Lines& lines, Findings& findings);

}  // namespace kibitzer::cascadia

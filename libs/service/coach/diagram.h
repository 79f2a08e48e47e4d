#pragma once

#include <string>
#include <string_view>

#include "game/places.h"
#include "game/position.h"

namespace kibitzer::service {

/// A position in SVG with a legal move made on it. The move and the places are drawn in the style's `--accent`.
std::string diagram(const Position& position, std::string_view move, const Places& places);

}  // namespace kibitzer::service

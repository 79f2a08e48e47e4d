#pragma once

#include <string>
#include <string_view>

#include "game/coach.h"

namespace kibitzer::service {

/// The position with any move and places marked, as SVG that needs `symbolsHtml`, or else as text.
std::string boardHtml(const Position& position, std::string_view move, const Places& places,
                      std::string_view description);
/// The symbols of a game's diagrams.
std::string symbolsHtml(const Game& game);

}  // namespace kibitzer::service

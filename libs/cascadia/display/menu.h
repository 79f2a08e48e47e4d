#pragma once

#include <string_view>

#include "cascadia/notation/scene.h"
#include "game/position.h"

namespace kibitzer::cascadia {

/// The next choice of a turn: the pair, the tile's place, its orientation, the token's place. No option is a dead end.
Menu nextMenu(const Scene& scene, std::string_view moveSoFar, const render::Style& style);

}  // namespace kibitzer::cascadia

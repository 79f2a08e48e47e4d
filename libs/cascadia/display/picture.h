#pragma once

#include <optional>
#include <span>
#include <string>

#include "cascadia/display/hexes.h"
#include "cascadia/notation/scene.h"

namespace kibitzer::cascadia {

/// The tile and the token of a draft; nothing for another move.
Overlay overlayOf(const Move& move, const State& state);

/// Every board, the mover's last, and the market. Without colour it is a file of the position.
/// With colour, the `tinted` cells of the mover's board are outlined.
std::string drawTable(const Scene& scene, const std::optional<Move>& marked, const render::Style& style,
                      std::span<const Hex> tinted = {});

}  // namespace kibitzer::cascadia

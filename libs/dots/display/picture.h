#pragma once

#include <optional>
#include <span>
#include <string>

#include "dots/notation/midpoints.h"
#include "dots/rules/board.h"
#include "render/style.h"

namespace kibitzer::dots {

/// The board for people, with its labels, scores and turn. It can be read back; `marked` then counts as not drawn.
std::string labelledBoard(const Board& board, const render::Style& style, std::optional<Line> marked,
                          std::span<const int> tintedBoxes = {}, bool turnKnown = true,
                          Notation notation = Notation::Dots);

}  // namespace kibitzer::dots

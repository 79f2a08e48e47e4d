#pragma once

#include <array>
#include <string_view>

#include "dots/rules/board.h"
#include "text/document.h"

namespace kibitzer::dots {

/// The lines that are drawn before the first move: none, the whole border, or its left and bottom sides.
enum class Start { Empty, Swedish, Icelandic };
constexpr std::array<std::string_view, 3> kStartNames{"empty", "swedish", "icelandic"};
constexpr std::string_view nameOf(Start start) { return kStartNames[static_cast<size_t>(start)]; }

/// Draws on an empty board the lines of the start that `start:` names. Throws InputError with the line.
Start drawStart(const text::Line& key, Board& board);

}  // namespace kibitzer::dots

#pragma once

#include <array>
#include <vector>

#include "core/error.h"
#include "dots/notation/record.h"
#include "game/game.h"
#include "text/document.h"

namespace kibitzer::dots {

constexpr std::array<std::string_view, 8> kKeys{"game",  "size",     "players", "names",
                                                "start", "notation", "turn",    "moves"};

/// From a size, a row of dots or a list of lines, or from another program's format for the game.
Evidence evidenceOfDots(const text::Document& document);

/// Throws InputError with the line, the cause and the likely fix.
Record readRecord(text::Document document, Purpose purpose = Purpose::Play, std::vector<Warning>* warnings = nullptr);

}  // namespace kibitzer::dots

#pragma once

#include <vector>

#include "core/error.h"
#include "dots/notation/record.h"
#include "game/game.h"
#include "text/document.h"

namespace kibitzer::dots {

/// Whether the document has a size, a row of dots or a list of lines, or is in another program's format for the game.
bool looksLikeDots(const text::Document& document);

/// Throws InputError with the line, the cause and the likely fix.
Record readRecord(text::Document document, Purpose purpose = Purpose::Play, std::vector<Warning>* warnings = nullptr);

}  // namespace kibitzer::dots

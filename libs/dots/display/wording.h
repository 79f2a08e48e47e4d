#pragma once

#include <string>

#include "dots/notation/midpoints.h"
#include "dots/rules/board.h"
#include "game/bot.h"

namespace kibitzer::dots {

/// An open line in words.
std::string describeLine(const Board& board, Line line, Notation notation);
/// What a line does at once, as a sentence.
Message lineEffect(const Board& board, Line line);
/// What a line does in the terms of chains, with what it gives away.
std::string linePurpose(const Board& board, Line line);
/// A proved margin as a sentence: "At worst it wins by 3."
Message provedMarginInWords(ValueKind kind, int margin);

}  // namespace kibitzer::dots

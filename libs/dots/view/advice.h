#pragma once

#include "core/random.h"
#include "dots/rules/board.h"
#include "game/bot.h"

// From lines to advice, for the bots, the engine and the solver alike.
namespace kibitzer::dots {

/// A stream of its own for each move of a game, even when every move is asked for with one seed.
inline Random randomFor(const Board& board, const Effort& effort) {
  return Random(deriveSeed(effort.seed, board.linesLeft()));
}

/// A line valued at the final margin.
RatedMove rateLine(const Board& board, Line line, double margin, ValueKind kind, const Effort& effort);
/// A line valued at the boxes that it completes.
RatedMove rateAtOnce(const Board& board, Line line, const Effort& effort);
/// A choice made without looking ahead, and after it as many other lines as are wanted.
Advice adviceFor(const Board& board, Line choice, const Effort& effort);

}  // namespace kibitzer::dots

#pragma once

#include <string>

#include "core/random.h"
#include "dots/rules/board.h"
#include "game/bot.h"

// From lines to advice, for the bots, the engine and the solver alike.
namespace kibitzer::dots {

/// A stream of its own for each move of a game, even when every move is asked for with one seed.
inline Random randomFor(const Board& board, const Effort& effort) {
  return Random(deriveSeed(effort.seed, board.linesLeft()));
}

/// What a line does at once, as a sentence.
std::string lineEffect(const Board& board, Line line);
/// A proved margin as a sentence: "At worst it wins by 3."
std::string promiseInWords(ValueKind kind, double margin);
/// A line valued at the final margin.
RatedMove rateLine(const Board& board, Line line, double margin, ValueKind kind, const Effort& effort);
/// A line valued at the boxes that it completes.
RatedMove rateAtOnce(const Board& board, Line line, const Effort& effort);
/// A choice made without looking ahead, and after it as many other lines as are wanted.
Advice adviceFor(const Board& board, Line choice, const Effort& effort);

}  // namespace kibitzer::dots

#include "dots/view/advice.h"

#include <cmath>

#include "dots/display/wording.h"
#include "dots/notation/notation.h"

namespace kibitzer::dots {

RatedMove rateLine(const Board& board, Line line, double margin, ValueKind kind, const Effort& effort) {
  RatedMove rated;
  rated.move = lineName(board.grid(), line);
  rated.value = std::round(100 * margin) / 100;
  rated.kind = kind;
  if (!effort.explain) return rated;
  rated.reason = linePurpose(board, line);
  if (kind != ValueKind::Estimate)
    rated.reason += ' ' + provedMarginInWords(kind, static_cast<int>(margin)).text(kEnglish);
  return rated;
}

RatedMove rateAtOnce(const Board& board, Line line, const Effort& effort) {
  RatedMove rated;
  rated.move = lineName(board.grid(), line);
  rated.value = board.boxesClosedBy(line);
  if (effort.explain) rated.reason = lineEffect(board, line).text(kEnglish);
  return rated;
}

Advice adviceFor(const Board& board, Line choice, const Effort& effort) {
  Advice advice;
  advice.examined = board.linesLeft();
  advice.moves.push_back(rateAtOnce(board, choice, effort));
  if (effort.moves == 1) return advice;
  for (const Line line : board.openLines()) {
    if (line != choice && std::ssize(advice.moves) < effort.moves) {
      advice.moves.push_back(rateAtOnce(board, line, effort));
    }
  }
  return advice;
}

}  // namespace kibitzer::dots

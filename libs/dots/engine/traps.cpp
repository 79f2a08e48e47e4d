#include "dots/engine/traps.h"

#include "dots/graph/choices.h"

namespace kibitzer::dots {
namespace {

std::optional<Trap> countReplies(Board board, Line line, int target, Solver& solver, const Book* book,
                                 const Limit& limit) {
  const int mover = board.turn();
  board.play(line);
  while (const auto capture = freeCapture(board)) board.play(*capture);
  Trap trap{line};
  if (board.turn() == mover || board.over()) return trap;
  Analysis replies(board, Analysis::Scope::SensibleLines, solver, book);
  const LineKinds kinds = board.lineKinds();
  for (const Analysis::Option& reply : replies.options()) {
    if (kinds.quiet() && !kinds.safe.contains(reply.line)) continue;
    const auto keeps = replies.reaches(reply, target, limit);
    if (!keeps) return std::nullopt;
    ++trap.replies;
    trap.wrongReplies += *keeps ? 0 : 1;
  }
  return trap;
}

}  // namespace

std::optional<Trap> findTrap(Analysis& analysis, Solver& solver, const Book* book, const Limit& limit) {
  const int value = analysis.value().low;
  std::optional<Trap> best;
  for (const Analysis::Option& option : analysis.sensibleOptions()) {
    if (limit.reached(solver.examined())) break;
    if (analysis.reaches(option, value, limit) != true) continue;
    const auto trap = countReplies(analysis.board(), option.line, value < 0 ? 1 : 0, solver, book, limit);
    if (!trap || trap->wrongReplies == 0) continue;
    if (!best || trap->wrongReplies * best->replies > best->wrongReplies * trap->replies) best = trap;
  }
  return best;
}

}  // namespace kibitzer::dots

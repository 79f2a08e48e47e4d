#include "game/mcts.h"

#include "dots/bots/simple.h"
#include "dots/position.h"
#include "dots/view/advice.h"

namespace kibitzer::dots {
namespace {

struct MctsRules {
  using State = Board;
  using Move = Line;

  static bool over(const Board& board) { return board.over(); }
  static int turn(const Board& board) { return board.turn(); }
  static LineList moves(const Board& board) { return board.openLines(); }
  static void play(Board& board, Line line, Random& /*random*/) { board.play(line); }
  static Line playoutMove(const Board& board, Random& random) {
    return board.openLines()[random.below(board.linesLeft())];
  }
  static double reward(const Board& end, int seat) {
    return end.margin(seat) > 0 ? 1 : end.margin(seat) == 0 ? 0.5 : 0;
  }
  static double value(const Board& end, int seat) { return end.margin(seat); }
};

}  // namespace

Advice adviseByMcts(const Position& position, const Effort& effort) {
  const Board& board = boardOf(position);
  Mcts<MctsRules> mcts(board, randomFor(board, effort).next());
  Advice advice;
  const auto tried = mcts.search(effort);
  for (const auto& node : tried) {
    if (std::ssize(advice.moves) == effort.moves) break;
    advice.moves.push_back(rateLine(board, node.move, node.values / node.visits, ValueKind::Estimate, effort));
    advice.moves.back().win = node.rewards / node.visits;
  }
  // The lines that it had no time to try come last.
  for (const Line line : board.openLines()) {
    if (std::ssize(advice.moves) < effort.moves && std::ranges::count(tried, line, &Mcts<MctsRules>::Node::move) == 0)
      advice.moves.push_back(rateLine(board, line, board.boxesClosedBy(line), ValueKind::Immediate, effort));
  }
  advice.examined = mcts.examined();
  return advice;
}

}  // namespace kibitzer::dots

#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "game/bot.h"

// The textbook bots, which keep nothing from one move to the next. The game must not be over.
namespace kibitzer::dots {

/// Plays greedyLine(), or with `firstOfTies` the first such line, and can tell its steps to a student.
Advice adviseGreedily(const Position& position, const Effort& effort, bool firstOfTies);

struct MinimaxOptions {
  std::optional<int> depth;  ///< in lines. With it, there is one pass, whatever the time or the work
  bool prune = true;
};
/// Plain alpha-beta with iterative deepening. With three or more players it assumes that all rivals play against it.
Advice adviseByMinimax(const Position& position, const Effort& effort, MinimaxOptions options);

/// Monte Carlo tree search with random playouts.
Advice adviseByMcts(const Position& position, const Effort& effort);
/// Copies the opponent through the centre of the board, and is greedy where there is nothing to copy.
Advice adviseByMirror(const Position& position, const Effort& effort);
Advice adviseAtRandom(const Position& position, const Effort& effort);

using Method = std::function<Advice(const Position& position, const Effort& effort)>;
/// A bot that plays by one of these, and has no advice once the game is over.
std::unique_ptr<Bot> makeSimpleBot(Method method);

}  // namespace kibitzer::dots

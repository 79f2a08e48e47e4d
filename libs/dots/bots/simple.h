#pragma once

#include <memory>

#include "game/bot.h"

// The textbook bots, which keep nothing from one move to the next. The game must not be over.
namespace kibitzer::dots {

/// Plays greedyLine(), and can tell its steps to a student.
Advice adviseGreedily(const Position& position, const Effort& effort);
/// Plain alpha-beta with iterative deepening. With three or more players it assumes that all rivals play against it.
Advice adviseByMinimax(const Position& position, const Effort& effort);
Advice adviseAtRandom(const Position& position, const Effort& effort);

using Method = Advice (*)(const Position& position, const Effort& effort);
/// A bot that plays by one of these, and has no advice once the game is over.
std::unique_ptr<Bot> makeSimpleBot(Method method);

}  // namespace kibitzer::dots

#pragma once

#include <memory>

#include "game/bot.h"

namespace kibitzer::dots {

/// Plays greedyLine(), and can tell its steps to a student.
std::unique_ptr<Bot> makeGreedyBot();

}  // namespace kibitzer::dots

#pragma once

#include <memory>

#include "game/bot.h"

namespace kibitzer {

/// What a bot is held to. The parts that are unset stay as the caller gives them.
struct FixedEffort {
  uint64_t work = 1;
  std::optional<size_t> memoryMiB = std::nullopt;
  std::optional<Goal> goal = std::nullopt;
};

/// The bot with the same effort whatever time or work it is offered, so that it plays alike on every machine.
std::unique_ptr<Bot> withFixedEffort(std::unique_ptr<Bot> bot, const FixedEffort& fixed);

}  // namespace kibitzer

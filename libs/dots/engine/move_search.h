#pragma once

#include "dots/engine/estimates.h"
#include "game/bot.h"

namespace kibitzer::dots {

/// Advice for a two-player position: proofs as far as the effort reaches, and estimates beyond.
Advice searchMove(const Board& board, const Effort& effort, const SearchTools& tools);

}  // namespace kibitzer::dots

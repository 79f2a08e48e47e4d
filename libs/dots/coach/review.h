#pragma once

#include "dots/position.h"
#include "game/coach.h"

namespace kibitzer::dots {

/// Proves the moves from the last one back for as long as the effort lasts, and estimates the others.
Review reviewGame(const DotsPosition& game, const Effort& effort, const Coach::Judged& judged);

}  // namespace kibitzer::dots

#pragma once

#include "cascadia/rules/state.h"
#include "game/coach.h"

namespace kibitzer::cascadia {

/// The review of final boards without their moves: what the engine scores on average in each line of the sheet, when it
/// plays itself without search under the same rules.
Review reviewFinalBoards(const State& end, const Effort& effort);

}  // namespace kibitzer::cascadia

#pragma once

#include "cascadia/coach/gap.h"
#include "cascadia/coach/reasons.h"
#include "cascadia/position.h"

namespace kibitzer::cascadia {

/// What the other move of a comparison is. Beside any but the best, the move that is explained is the best itself.
enum class Foil : uint8_t { Best, Asked, RunnerUp };

/// The reason for a move, told as its difference from another: by how much it leads, where those points come from, what
/// it scores now, and its plan.
Reason comparedReason(Explainer& explainer, const Playouts& own, const Playouts& other, Gap gap, Foil foil);

/// The reasons for any bot's advice.
Reasons explainAdvice(const CascadiaPosition& position, const Advice& advice, const Effort& effort);

}  // namespace kibitzer::cascadia

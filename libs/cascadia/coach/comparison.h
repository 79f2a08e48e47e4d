#pragma once

#include "cascadia/coach/gap.h"
#include "cascadia/coach/reasons.h"
#include "cascadia/position.h"

namespace kibitzer::cascadia {

/// The reason for a move, told as its difference from another: by how much it leads, where those points come from, what
/// it scores now, and its plan. `isBest` says which of the two the engine prefers.
Reason comparedReason(Explainer& explainer, const Playouts& own, const Playouts& other, Gap gap, bool isBest);

/// The reasons for any bot's advice.
Reasons explainAdvice(const CascadiaPosition& position, const Advice& advice, const Effort& effort);

}  // namespace kibitzer::cascadia

#pragma once

#include "game/coach.h"

namespace kibitzer::service {

/// The review of a game that has no coach, from nothing but the values that its best bot gives to every move.
/// A loss is graded as a share of the widest gap between two moves of any position in the game, since the unit of the
/// values is not known. A seat's standing is the value of its own latest move.
Review reviewByBot(const Position& game, const Effort& effort, const Coach::Judged& judged);

}  // namespace kibitzer::service

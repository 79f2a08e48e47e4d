#pragma once

#include <cstdint>

#include "cascadia/engine/win_model.h"

namespace kibitzer::cascadia {

/// Every seat plays on its own board without search, in a sampled future, for some turns or until the game is over.
/// The evaluator's root must be an earlier state of this game, and it must have been shown the boards as they are.
/// Each draft's value is noted in `standings`.
void playOn(Evaluator& evaluator, State& state, int turns, uint64_t future, Standings& standings);

/// Every seat's score as it stands, for the seats that will not draft again.
Standings standingsOf(const State& state);

}  // namespace kibitzer::cascadia

#pragma once

#include "cascadia/notation/record.h"
#include "game/coach.h"

namespace kibitzer::cascadia {

/// Judges every move. Each is one thread's job, so with work the review is the same on any number of threads.
Review reviewGame(const Record& record, const Effort& effort, const Coach::Judged& judged);

}  // namespace kibitzer::cascadia

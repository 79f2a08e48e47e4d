#pragma once

#include "dots/notation/record.h"
#include "game/coach.h"

namespace kibitzer::dots {

/// Proves the moves from the last one back for as long as the effort lasts, and estimates the others.
Review reviewGame(const Record& record, const Effort& effort, Language language, const Coach::Progress& progress);

}  // namespace kibitzer::dots

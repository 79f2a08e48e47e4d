#pragma once

#include <string>

#include "cascadia/train/trainer.h"

namespace kibitzer::cascadia {

/// A chart of the scores of self-play, as far as the run has come.
std::string curveSvg(const Trainer& trainer);

}  // namespace kibitzer::cascadia

#pragma once

#include "cascadia/eval/model.h"
#include "cascadia/train/optimiser.h"

namespace kibitzer::cascadia {

std::unique_ptr<Recorder> makeRecorder(const NetworkModel& model);

}  // namespace kibitzer::cascadia

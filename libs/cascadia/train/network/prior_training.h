#pragma once

#include "cascadia/eval/prior_model.h"
#include "cascadia/train/experience.h"

namespace kibitzer::cascadia {

/// Where a run from nothing starts.
PriorModel startingPrior();

/// One step of gradient descent towards the differences between the networks' values of a turn's proposals. `progress`
/// goes from 0 to 1 over a run, and lowers the learning rate.
void trainPrior(PriorModel& prior, const Experience& experience, double progress);

}  // namespace kibitzer::cascadia

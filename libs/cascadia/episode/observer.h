#pragma once

#include "cascadia/episode/actions.h"
#include "cascadia/notation/scene.h"
#include "cascadia/rules/scoring.h"
#include "game/observation.h"

namespace kibitzer::cascadia {

/// What a seat sees, as docs/reference/environments.md lays it out. `scores` must be those that every seat may know.
void writeObservation(const Scene& scene, const Scores& scores, const MoveBuilder& builder, int seat,
                      ObservationWriter& writer);

}  // namespace kibitzer::cascadia

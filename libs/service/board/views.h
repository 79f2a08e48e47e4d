#pragma once

#include "service/job.h"

// The parts from which the answers to the board's requests are made.
namespace kibitzer::service {

/// The request's `settings`.
Settings settingsOf(const Job& job);
/// The request's `position`. Throws InputError if no move can follow it.
GameFile unfinishedFile(const Job& job);

/// What `view` says of one game alone.
Json dotsView(const Position& position);
Json cascadiaView(const Position& any);
/// The tiles and starters that come in the box.
Json cascadiaBox();

}  // namespace kibitzer::service

#pragma once

#include "service/job.h"

// The parts from which the answers to the board's requests are made.
namespace kibitzer::service {

/// The value of a key that holds an object or an array, as `empty` does. That is the value of an absent key.
Json structure(const Job& job, std::string_view key, const Json& empty);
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

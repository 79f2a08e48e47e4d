#pragma once

#include <functional>
#include <string>

#include "service/coach/progress.h"
#include "service/coach/stored.h"

// What is kept of a learner, in the user's data folder. A file that cannot be read is a FileError, and is never written
// over. If one cannot be written, the learner gets a note and goes on.
namespace kibitzer::cli::progress_store {

service::Progress progress();
/// Reads the file again first, so that two terminals keep each other's progress.
void update(const std::function<void(service::Progress&)>& change);

/// The puzzles made from the learner's own games, newest first.
service::PuzzleSet mistakes();
void addMistakes(const service::PuzzleSet& found);

}  // namespace kibitzer::cli::progress_store

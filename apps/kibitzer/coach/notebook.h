#pragma once

#include <functional>
#include <string>

#include "service/coach/progress.h"
#include "service/coach/stored.h"

// What is kept of a learner, in the user's data folder. A file that cannot be read is a FileError, and is never written
// over. One that cannot be written is told, and the learner goes on.
namespace kibitzer::cli::notebook {

service::Progress progress();
/// Reads the file again first, so that two terminals keep each other's progress.
void update(const std::function<void(service::Progress&)>& change);

/// The puzzles made from the learner's own games, newest first.
service::PuzzleSet mistakes();
void addMistakes(const service::PuzzleSet& found);

}  // namespace kibitzer::cli::notebook

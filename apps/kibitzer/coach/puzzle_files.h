#pragma once

#include <optional>
#include <string>

#include "service/coach/stored.h"

namespace kibitzer::cli {

/// What a word of the command line gives: puzzles, or else a game to find them in.
struct PuzzleSource {
  service::PuzzleSet puzzles;
  std::optional<service::GameFile> game;

  /// A game's name is its shipped set, and anything else a file of puzzles or of a game. Throws FileError.
  static PuzzleSource load(const std::string& word);
};

/// Drops the puzzles at a set's end that are past the limit for a file, with a warning.
void trimToFileLimit(service::PuzzleSet& set);

}  // namespace kibitzer::cli

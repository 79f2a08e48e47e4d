#pragma once

#include <optional>
#include <string>
#include <vector>

#include "service/coach/puzzles.h"

namespace kibitzer::cli {

struct ListedPosition {
  std::string name;
  service::GameFile file;
  std::optional<service::CheckedPuzzle> puzzle = std::nullopt;
};

/// The positions of files, of folders and of sets of puzzles, where a game's name stands for its built-in set. Of each
/// set, `--count` are taken. Throws FileError.
std::vector<ListedPosition> loadPositions(const std::vector<std::string>& words, const service::Options& options);

}  // namespace kibitzer::cli

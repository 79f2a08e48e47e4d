#pragma once

#include "coach/game_set.h"
#include "command.h"
#include "output_file.h"

namespace kibitzer::cli {

/// Reviews every game of the set, which came from `paths`, and prints one player's progress.
Exit reviewMany(const GameSet& set, const std::vector<std::string>& paths, const service::Options& options,
                const Effort& effort, const std::optional<OutputFile>& page);

}  // namespace kibitzer::cli

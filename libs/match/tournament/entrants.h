#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "match/contestant.h"

namespace kibitzer::match {

constexpr size_t kMaxEntrants = 200;

/// A bot of a tournament.
struct Entry {
  Contestant contestant;
  /// A digest of its files, for one from a folder. It stands for the command, which differs from machine to machine.
  std::optional<std::string> contents = std::nullopt;

  /// Games are kept under it. It changes with the entry's name, options and files.
  std::string version() const;
};

struct FolderOfBots {
  std::vector<Entry> entries;       ///< in the order of their names
  std::vector<std::string> others;  ///< the names of what is not a bot
};

/// Each file that can be run is a bot, and so is each folder. A `sandbox` is a command that is given the entry's path,
/// and then the words that start it.
FolderOfBots readFolderOfBots(const std::filesystem::path& folder, const Game& game,
                              const std::optional<std::string>& sandbox);

}  // namespace kibitzer::match

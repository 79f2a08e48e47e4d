#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input.h"

namespace kibitzer::cli {

/// The words as they are, but a folder as the game files in it and below it, in the order of their names.
std::vector<std::string> withFoldersOpened(const std::vector<std::string>& paths);

struct ListedGame {
  std::string path;
  std::optional<int> record;  ///< in a file of several
  service::GameFile file;

  std::string title() const;
};

/// The games of some files and folders. A file that cannot be read does not keep the others out.
struct GameSet {
  std::vector<ListedGame> games;
  std::vector<FileError> failures;

  /// Reads as --record and --notation ask. Without --record, a file gives all its games.
  static GameSet load(const std::vector<std::string>& paths, const service::Options& options);

  /// Whose games these are: whom --player names, or else the one name that is in most of several games.
  std::optional<std::string> player(const service::Options& options) const;
};

/// The seats that a player has, who is given by a seat's number or a name. Without a player, those of people.
std::vector<int> seatsOfPlayer(const service::GameFile& file, const std::optional<std::string>& player);

}  // namespace kibitzer::cli

#pragma once

#include <filesystem>
#include <string>

namespace kibitzer::cli {

/// Where the user's games and progress are kept. It may not exist yet.
std::string dataFolder();
/// The file in it that `serve` keeps games and rooms in.
inline std::filesystem::path databasePath() { return std::filesystem::path(dataFolder()) / "kibitzer.db"; }

}  // namespace kibitzer::cli

#pragma once

#include <string>

namespace kibitzer::cli {

/// Where the user's games and progress are kept. It may not exist yet.
std::string dataFolder();

}  // namespace kibitzer::cli

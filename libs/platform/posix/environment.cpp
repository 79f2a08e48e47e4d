#include "platform/environment.h"

#include <cstdlib>

namespace kibitzer::platform {

std::string environmentVariable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::vector<std::string> commandLineWords(int count, char** words) { return {words + 1, words + count}; }

std::optional<std::filesystem::path> userDataFolder() {
  if (const std::string data = environmentVariable("XDG_DATA_HOME"); data.starts_with('/')) return data;
  const std::string home = environmentVariable("HOME");
  return home.empty() ? std::nullopt : std::optional(std::filesystem::path(home) / ".local/share");
}

bool hasOwnWindow() { return false; }

}  // namespace kibitzer::platform

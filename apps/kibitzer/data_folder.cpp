#include "data_folder.h"

#include <cstdlib>
#include <filesystem>

namespace kibitzer::cli {

std::string dataFolder() {
  const char* data = std::getenv("XDG_DATA_HOME");
  if (data != nullptr && *data == '/') return std::filesystem::path(data) / "kibitzer";
  const char* home = std::getenv("HOME");
  return home != nullptr && *home != 0 ? std::filesystem::path(home) / ".local/share/kibitzer" : "kibitzer-data";
}

}  // namespace kibitzer::cli

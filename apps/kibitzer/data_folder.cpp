#include "data_folder.h"

#include "platform/environment.h"

namespace kibitzer::cli {

std::string dataFolder() {
  const std::optional<std::filesystem::path> data = platform::userDataFolder();
  return data ? (*data / "kibitzer").string() : "kibitzer-data";
}

}  // namespace kibitzer::cli

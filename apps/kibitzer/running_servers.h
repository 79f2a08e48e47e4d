#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "platform/file.h"

namespace kibitzer::cli {

/// Lets `serve` find the server that is already running on a data folder. A server holds a lock on a file with its
/// addresses, and the lock ends with the process, however that ends. Where the folder cannot be used, none is found.
class RunningServers {
 public:
  /// Waits for any server that is just starting.
  explicit RunningServers(const std::filesystem::path& folder);

  /// The addresses of a running server, its own first; none if there is no such server.
  std::vector<std::string> find(bool lan) const;
  /// Makes this process the one that is found, unless another is, and lets the next server start.
  void add(bool lan, const std::vector<std::string>& urls);

 private:
  std::filesystem::path fileOf(bool lan) const;

  std::filesystem::path folder_;
  std::optional<platform::File> starting_;
  std::optional<platform::File> running_;
};

}  // namespace kibitzer::cli

#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include <memory>
#include "core/files.h"
#include "service/game_file.h"
#include "service/options.h"

namespace kibitzer::cli {

/// An InputError in a file. It is told with its place in front: "FILE:LINE: cause".
class FileError : public std::runtime_error {
 public:
  FileError(const std::string& path, const InputError& cause);

  const std::string& path() const { return *path_; }
  const InputError& cause() const { return cause_; }

 private:
  std::shared_ptr<const std::string> path_;  ///< shared, so that copying the error cannot throw
  InputError cause_;
};

/// Any error in the user's language, but for the system's own reasons.
std::string errorText(const std::exception& error);

/// What `read` makes of a file's bytes. An InputError of either becomes a FileError.
template <class Read>
auto loadFile(const std::string& path, Read read, size_t maxBytes = text::kMaxInputBytes) {
  try {
    return read(readFile(path, maxBytes));
  } catch (const InputError& error) {
    throw FileError(path, error);
  }
}

/// The bytes of a game file. In place of a path there may be a link that a game knows. Throws FileError.
std::string gameBytes(const std::string& path);
/// From --record.
std::optional<int> chosenRecord(const service::Options& options);
/// Reads the file as --record and --notation ask. Throws FileError. Its bytes are left in `bytes`, if that is given.
service::GameFile loadGameFile(const std::string& path, const service::Options& options, Purpose purpose,
                               std::string* bytes = nullptr);
/// Throws InputError.
void useNotation(Position& position, const std::string& name);
void noteWarnings(const std::string& path, const std::vector<Warning>& warnings);

}  // namespace kibitzer::cli

#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

namespace kibitzer::platform {

/// A shell command with pipes for its standard streams. Everything that it starts, daemons included, is killed when
/// the command ends, when this object is destroyed, or when this process dies in any way.
class Process {
 public:
  struct Buffers {
    std::string input;  ///< loses from its start what the command has been given
    std::string output;
    std::string errors;
  };
  struct Exit {
    int status = 0;
    std::string signal;  ///< such as "SIGKILL", if one ended the command
  };

  /// Throws std::system_error if the system has no room for another process. With `memoryMiB`, none of the command's
  /// processes gets more for its data.
  explicit Process(const std::string& command, std::optional<size_t> memoryMiB = std::nullopt);
  ~Process();

  /// Moves what can be moved between the buffers and the command's streams. It waits for that at most `longest`.
  void exchange(Buffers& buffers, std::chrono::milliseconds longest);
  void closeInput();
  bool outputClosed() const;
  /// Nothing while it runs.
  std::optional<Exit> exit();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace kibitzer::platform

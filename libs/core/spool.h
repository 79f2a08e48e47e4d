#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "platform/file.h"

namespace kibitzer {

/// Text that grows with a job and is wanted only at its end. It waits in a temporary file without a name, and in memory
/// if the disk has no room for it.
class Spool {
 public:
  using Sink = std::function<void(std::string_view)>;

  void append(std::string_view text);
  bool empty() const { return bytesInFile_ == 0 && latest_.empty(); }
  /// Gives all the text, in order and in pieces. Throws std::system_error if the file cannot be read back.
  void replay(const Sink& sink) const;

 private:
  std::optional<platform::File> file_;
  bool diskFailed_ = false;
  size_t bytesInFile_ = 0;
  std::string latest_;
};

}  // namespace kibitzer

#pragma once

#include <memory>
#include <optional>
#include <string>

namespace kibitzer::platform {

/// Reads lines from a terminal, with editing and history. Only the command has it, so that the library needs no
/// libedit.
class LineEditor {
 public:
  /// Null unless standard input and output are a terminal on which lines can be edited.
  static std::unique_ptr<LineEditor> open();
  virtual ~LineEditor() = default;

  /// Nothing at the end of the input or on Ctrl-C.
  virtual std::optional<std::string> read(const std::string& prompt) = 0;
  /// Makes a line one that the arrow keys bring back.
  virtual void remember(const std::string& line) = 0;
};

}  // namespace kibitzer::platform

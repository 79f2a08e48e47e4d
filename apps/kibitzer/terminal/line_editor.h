#pragma once

#include <memory>
#include <optional>
#include <string>

#include "platform/line_editor.h"

namespace kibitzer::cli {

/// Reads what a person types, with editing and history on a terminal, and plainly from a pipe.
class LineEditor {
 public:
  /// Nothing at the end of the input or on Ctrl-C.
  std::optional<std::string> read(const std::string& prompt);

 private:
  std::unique_ptr<platform::LineEditor> editor_ = platform::LineEditor::open();
};

}  // namespace kibitzer::cli

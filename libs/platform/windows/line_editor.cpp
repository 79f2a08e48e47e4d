#include "platform/line_editor.h"

#include <cstdint>

#include "platform/terminal.h"

namespace kibitzer::platform {
namespace {

/// The console edits lines and remembers them by itself.
class ConsoleEditor final : public LineEditor {
 public:
  std::optional<std::string> read(const std::string& prompt) override {
    write(Stream::Output, prompt);
    return readLine(SIZE_MAX);
  }
  void remember(const std::string& /*line*/) override {}
};

}  // namespace

std::unique_ptr<LineEditor> LineEditor::open() {
  return isTerminal(Stream::Input) && isTerminal(Stream::Output) ? std::make_unique<ConsoleEditor>() : nullptr;
}

}  // namespace kibitzer::platform

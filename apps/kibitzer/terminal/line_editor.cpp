#include "terminal/line_editor.h"

#include "terminal/console.h"
#include "text/words.h"

namespace kibitzer::cli {

std::optional<std::string> LineEditor::read(const std::string& prompt) {
  if (editor_ == nullptr) {
    print(prompt);
    std::optional<std::string> line = readInputLine();
    // A terminal would have shown it, and a transcript reads better with it.
    if (!isTerminal(platform::Stream::Input) || !line)
      print(text::printable(text::trim(line.value_or("").substr(0, 200))) + '\n');
    return line;
  }
  const std::optional<std::string> typed = editor_->read(prompt);
  if (!typed) {
    print("\n");
    return std::nullopt;
  }
  const std::string line(text::trim(*typed));
  if (!line.empty()) editor_->remember(line);
  return line;
}

}  // namespace kibitzer::cli

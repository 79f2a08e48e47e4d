#include "terminal/line_editor.h"

#include <histedit.h>

#include <clocale>

#include "terminal/console.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

constexpr int kLinesRemembered = 200;

char* promptOf(EditLine* editor) {
  void* prompt = nullptr;
  ::el_get(editor, EL_CLIENTDATA, &prompt);
  return static_cast<std::string*>(prompt)->data();
}

}  // namespace

LineEditor::LineEditor() {
  if (!isTerminal(platform::Stream::Input) || !isTerminal(platform::Stream::Output)) return;
  std::setlocale(LC_CTYPE, "");
  editor_ = ::el_init("kibitzer", stdin, stdout, stderr);
  if (editor_ == nullptr) return;
  history_ = ::history_init();
  HistEvent event;
  ::history(history_, &event, H_SETSIZE, kLinesRemembered);
  ::el_set(editor_, EL_EDITOR, "emacs");
  // EL_SIGNAL stays off: with it, libedit would pass every signal on to the whole process group.
  ::el_set(editor_, EL_CLIENTDATA, &prompt_);
  ::el_set(editor_, EL_PROMPT, promptOf);
  ::el_set(editor_, EL_HIST, ::history, history_);
}

LineEditor::~LineEditor() {
  if (editor_ == nullptr) return;
  ::el_end(editor_);
  ::history_end(history_);
}

std::optional<std::string> LineEditor::read(const std::string& prompt) {
  if (editor_ == nullptr) {
    print(prompt);
    std::optional<std::string> line = readInputLine();
    // A terminal would have shown it, and a transcript reads better with it.
    if (!isTerminal(platform::Stream::Input) || !line)
      print(text::printable(text::trim(line.value_or("").substr(0, 200))) + '\n');
    return line;
  }
  prompt_ = prompt;
  ::el_resize(editor_);
  int length = 0;
  const char* typed = ::el_gets(editor_, &length);
  if (typed == nullptr) {
    print("\n");
    return std::nullopt;
  }
  const std::string line(text::trim(typed));
  HistEvent event;
  if (!line.empty()) ::history(history_, &event, H_ENTER, line.c_str());
  return line;
}

}  // namespace kibitzer::cli

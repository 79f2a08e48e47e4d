#include "platform/line_editor.h"

#include <histedit.h>
#include <langinfo.h>

#include <clocale>
#include <string_view>

#include "platform/shared_library.h"
#include "platform/terminal.h"

namespace kibitzer::platform {
namespace {

class Libedit final : public LineEditor {
 public:
  explicit Libedit(EditLine* editor) : editor_(editor) {
    constexpr int kLinesRemembered = 200;
    HistEvent event;
    ::history(history_, &event, H_SETSIZE, kLinesRemembered);
    ::el_set(editor_, EL_EDITOR, "emacs");
    // EL_SIGNAL stays off: with it, libedit would pass every signal on to the whole process group.
    ::el_set(editor_, EL_CLIENTDATA, &prompt_);
    ::el_set(editor_, EL_PROMPT, promptOf);
    ::el_set(editor_, EL_HIST, ::history, history_);
  }
  Libedit(const Libedit&) = delete;
  Libedit& operator=(const Libedit&) = delete;
  ~Libedit() override {
    ::el_end(editor_);
    ::history_end(history_);
  }

  std::optional<std::string> read(const std::string& prompt) override {
    prompt_ = prompt;
    ::el_resize(editor_);
    int length = 0;
    const char* typed = ::el_gets(editor_, &length);
    return typed == nullptr ? std::nullopt : std::optional<std::string>(typed);
  }

  void remember(const std::string& line) override {
    HistEvent event;
    ::history(history_, &event, H_ENTER, line.c_str());
  }

 private:
  static char* promptOf(EditLine* editor) {
    void* prompt = nullptr;
    ::el_get(editor, EL_CLIENTDATA, &prompt);
    return static_cast<std::string*>(prompt)->data();
  }

  EditLine* editor_;
  History* history_ = ::history_init();
  std::string prompt_;
};

}  // namespace

std::unique_ptr<LineEditor> LineEditor::open() {
  if (!isTerminal(Stream::Input) || !isTerminal(Stream::Output)) return nullptr;
  std::setlocale(LC_CTYPE, "");
  // For any other encoding, the C library would load one of the system's modules.
  if (!SharedLibrary::isSupported() && std::string_view(::nl_langinfo(CODESET)) != "UTF-8")
    std::setlocale(LC_CTYPE, "C");
  EditLine* editor = ::el_init("kibitzer", stdin, stdout, stderr);
  return editor == nullptr ? nullptr : std::make_unique<Libedit>(editor);
}

}  // namespace kibitzer::platform

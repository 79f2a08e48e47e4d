#include "terminal/console.h"

#include <system_error>

#include "platform/environment.h"
#include "text/document.h"

namespace kibitzer::cli {

void print(std::string_view text) {
  const std::error_code failure = platform::write(platform::Stream::Output, text);
  if (failure == std::errc::broken_pipe) throw OutputClosed();
  if (failure) throw std::system_error(failure, "cannot write the output");
}

void printAndSave(const std::function<void()>& show, const std::function<void()>& save) {
  try {
    show();
  } catch (...) {
    save();
    throw;
  }
  save();
}

void note(std::string_view line) { platform::write(platform::Stream::Errors, std::string(line) + '\n'); }

std::optional<std::string> readInputLine() { return platform::readLine(text::kMaxInputBytes + 1); }

render::Style outputStyle() {
  return {isTerminal(platform::Stream::Output) && platform::environmentVariable("NO_COLOR").empty() &&
          platform::environmentVariable("TERM") != "dumb"};
}

}  // namespace kibitzer::cli

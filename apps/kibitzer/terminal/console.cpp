#include "terminal/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include "text/document.h"

namespace kibitzer::cli {
namespace {

std::atomic<bool> interrupted{false};
std::atomic<int> suspensions{0};

bool writeAll(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = ::write(descriptor, text.data(), text.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) text.remove_prefix(static_cast<size_t>(written));
  }
  return true;
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

void print(std::string_view text) {
  if (writeAll(STDOUT_FILENO, text)) return;
  if (errno == EPIPE) throw OutputClosed();
  throw std::system_error(errno, std::generic_category(), "cannot write the output");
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

void note(std::string_view line) { writeAll(STDERR_FILENO, std::string(line) + '\n'); }

std::optional<std::string> readInputLine() {
  std::string line;
  int c = 0;
  while ((c = ::getchar_unlocked()) != EOF && c != '\n') {
    if (line.size() <= text::kMaxInputBytes) line += static_cast<char>(c);
  }
  if (c == EOF && (line.empty() || std::ferror(stdin) != 0)) return std::nullopt;
  return line;
}

render::Style outputStyle() {
  return {::isatty(STDOUT_FILENO) != 0 && environment("NO_COLOR").empty() && environment("TERM") != "dumb"};
}

std::optional<int> terminalWidth() {
  winsize size{};
  if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return size.ws_col;
}

void announceInterrupt() {
  struct sigaction action{};
  action.sa_handler = [](int signal) {
    writeAll(STDERR_FILENO, "kibitzer: interrupted\n");
    std::raise(signal);  // so that a shell's loop ends too
  };
  action.sa_flags = SA_RESETHAND;
  for (const int signal : {SIGINT, SIGTERM}) {
    struct sigaction inherited{};
    ::sigaction(signal, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) ::sigaction(signal, &action, nullptr);
  }
}

std::atomic<bool>& catchInterrupt() {
  struct sigaction action{};
  action.sa_handler = [](int /*signal*/) { interrupted = true; };
  action.sa_flags = SA_RESETHAND;  // and not SA_RESTART, so that a wait for a line of input ends too
  for (const int signal : {SIGINT, SIGTERM}) ::sigaction(signal, &action, nullptr);
  return interrupted;
}

const std::atomic<int>& countSuspensions() {
  struct sigaction action{};
  action.sa_handler = [](int /*signal*/) { ++suspensions; };
  action.sa_flags = SA_RESTART;
  ::sigaction(SIGCONT, &action, nullptr);
  return suspensions;
}

}  // namespace kibitzer::cli

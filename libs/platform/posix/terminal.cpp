#include "platform/terminal.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "platform/posix/calls.h"

namespace kibitzer::platform {
namespace {

std::atomic<bool> interrupted{false};
std::atomic<int> suspensions{0};

constexpr int descriptorOf(Stream stream) { return static_cast<int>(stream); }
static_assert(descriptorOf(Stream::Output) == STDOUT_FILENO && descriptorOf(Stream::Errors) == STDERR_FILENO);

void handle(int signal, unsigned flags, void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = static_cast<int>(flags);
  ::sigaction(signal, &action, nullptr);
}

}  // namespace

void guardStandardStreams() {
  // The next file opened would take the number of a closed standard stream, and be written over with its text. The
  // stand-in faces the wrong way, so that using the stream still fails.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

std::error_code write(Stream stream, std::string_view text) {
  return {writeAll(descriptorOf(stream), text) == 0 ? 0 : errno, std::generic_category()};
}

std::optional<std::string> readLine(size_t maxBytes) {
  std::string line;
  int c = 0;
  while ((c = getchar_unlocked()) != EOF && c != '\n') {
    if (line.size() < maxBytes) line += static_cast<char>(c);
  }
  if (c == EOF && (line.empty() || std::ferror(stdin) != 0)) return std::nullopt;
  return line;
}

bool isTerminal(Stream stream) { return ::isatty(descriptorOf(stream)) != 0; }

bool isRedirected(Stream stream, const std::filesystem::path& file) {
  std::error_code absent;
  return std::filesystem::is_regular_file(file, absent) && isOpenAt(descriptorOf(stream), file);
}

std::optional<int> terminalWidth() {
  winsize size{};
  if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return size.ws_col;
}

void announceInterrupt() {
  for (const int signal : {SIGINT, SIGTERM}) {
    struct sigaction inherited{};
    ::sigaction(signal, nullptr, &inherited);
    if (inherited.sa_handler == SIG_IGN) continue;
    handle(signal, SA_RESETHAND, [](int received) {
      writeAll(STDERR_FILENO, "kibitzer: interrupted\n");
      std::raise(received);  // so that a shell's loop ends too
    });
  }
}

std::atomic<bool>& catchInterrupt() {
  // Without SA_RESTART, so that a wait for a line of input ends too.
  for (const int signal : {SIGINT, SIGTERM}) handle(signal, SA_RESETHAND, [](int) { interrupted = true; });
  return interrupted;
}

const std::atomic<int>& countSuspensions() {
  handle(SIGCONT, SA_RESTART, [](int) { ++suspensions; });
  return suspensions;
}

}  // namespace kibitzer::platform

#include "match/outside/program.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>

#include "match/outside/keeper.h"
#include "match/outside/named_files.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

constexpr size_t kErrorBytesKept = 200;

void closeEnd(int& descriptor) {
  if (descriptor >= 0) ::close(descriptor);
  descriptor = -1;
}

/// Appends what is ready, and closes the descriptor at the end of its stream.
size_t readSome(int& descriptor, std::string& text) {
  std::array<char, 1 << 16> block;
  const ssize_t got = ::read(descriptor, block.data(), block.size());
  if (got == 0 || (got < 0 && errno != EINTR)) closeEnd(descriptor);
  if (got <= 0) return 0;
  text.append(block.data(), static_cast<size_t>(got));
  return static_cast<size_t>(got);
}

Redactor redactorFor(const std::string& command) {
  Redactor redactor(command);
  for (const service::SimpleCommand& words : service::splitShellCommand(command)) {
    for (const service::ShellWord& word : words) {
      if (word.typed.find('$') == std::string::npos) continue;
      for (const std::string& value : expand(word)) redactor.add(value.substr(value.find('=') + 1));
    }
  }
  return redactor;
}

}  // namespace

Program::Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot start a bot");
  reading = ends[0];
  writing = ends[1];
}

Program::Pipe::~Pipe() {
  closeEnd(reading);
  closeEnd(writing);
}

Program::Program(const std::string& command)
    : redactor_(redactorFor(command)),
      keeper_(startKeeper(command, {input_.reading, output_.writing, errors_.writing, lifeline_.reading})) {
  // The reading end of its input stays open here too, so that writing to a dead program raises no SIGPIPE.
  closeEnd(output_.writing);
  closeEnd(errors_.writing);
  closeEnd(lifeline_.reading);
  ::fcntl(input_.writing, F_SETFL, O_NONBLOCK);
}

Program::~Program() {
  closeEnd(lifeline_.writing);
  while (!status_ && ::waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

void Program::send(std::string_view line) {
  unsent_.append(line).push_back('\n');
  bytesSinceSend_ = unread_.size();
}

std::string Program::receive(Timeout& timeout) {
  while (true) {
    unread_.erase(0, unread_.find_first_not_of(" \t\r\n"));
    if (const size_t end = unread_.find('\n'); end != std::string::npos) {
      std::string line = unread_.substr(0, end);
      unread_.erase(0, end + 1);
      return line;
    }
    if (bytesSinceSend_ > kMaxAnswerBytes) {
      throw fault("flood", fmt::format("it wrote over {} MiB without an answer", kMaxAnswerBytes >> 20));
    }
    if (output_.reading < 0) throw ended();
    if (timeout.passed()) {
      throw fault("timeout", fmt::format("no answer in {}; {}", text::duration(timeout.seconds()),
                                         unread_.empty() ? "is its output flushed?" : "a line must end with \\n"));
    }
    pump();
  }
}

bool Program::finish(double seconds) {
  closeEnd(input_.writing);
  return endsWithin(seconds);
}

void Program::pump() {
  std::array<pollfd, 3> streams{{{unsent_.empty() ? -1 : input_.writing, POLLOUT, 0},
                                 {output_.reading, POLLIN, 0},
                                 {errors_.reading, POLLIN, 0}}};
  if (::poll(streams.data(), streams.size(), 5) <= 0) return;
  if (streams[0].revents != 0) {
    const ssize_t written = ::write(input_.writing, unsent_.data(), unsent_.size());
    if (written > 0) unsent_.erase(0, static_cast<size_t>(written));
  }
  if (streams[1].revents != 0) bytesSinceSend_ += readSome(output_.reading, unread_);
  if (streams[2].revents != 0) readSome(errors_.reading, lastErrors_);
  if (lastErrors_.size() > kErrorBytesKept) lastErrors_.erase(0, lastErrors_.size() - kErrorBytesKept);
}

bool Program::endsWithin(double seconds) {
  Timeout timeout(seconds);
  while (!status_ && !timeout.passed()) {
    pump();
    unread_.clear();
    if (int status = 0; ::waitpid(keeper_, &status, WNOHANG) == keeper_) status_ = WEXITSTATUS(status);
  }
  return status_.has_value();
}

BotFault Program::fault(std::string_view kind, std::string_view details) const {
  const std::vector<std::string_view> lines = text::split(lastErrors_, "\r\n");
  if (lines.empty()) return {kind, details};
  return {kind, fmt::format("{} (last on standard error: {})", details, text::printable(redactor_(lines.back())))};
}

BotFault Program::ended() {
  if (!endsWithin(1)) return fault("crash", "it closed its output");
  // The keeper, like a shell, reports a signal as 128 more than its number.
  const char* signal = *status_ > 128 ? ::sigabbrev_np(*status_ - 128) : nullptr;
  if (signal != nullptr) return fault("crash", fmt::format("it was killed by SIG{}", signal));
  return fault("crash", fmt::format("it exited with status {} before answering", *status_));
}

}  // namespace kibitzer::match

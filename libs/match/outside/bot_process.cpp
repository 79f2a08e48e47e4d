#include "match/outside/bot_process.h"

#include <fmt/core.h>

#include <array>
#include <system_error>

#include "match/outside/named_files.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

constexpr size_t kErrorBytesKept = 200;

using FaultKind = BotFault::Kind;

/// In the order of the kinds. Saved games and reports have these words.
constexpr auto kFaultNames =
    std::to_array<std::string_view>({"illegal move", "bad answer", "timeout", "flood", "crash"});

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

BotFault::BotFault(Kind kind, std::string_view details)
    : std::runtime_error(fmt::format("{}: {}", kFaultNames.at(static_cast<size_t>(kind)), details)), kind_(kind) {}

BotProcess::BotProcess(const std::string& command) try : redactor_(redactorFor(command)), process_(command) {
} catch (const std::system_error& error) {
  throw std::system_error(error.code(), "cannot start a bot");
}

void BotProcess::send(std::string_view line) {
  buffers_.input.append(line).push_back('\n');
  bytesSinceSend_ = buffers_.output.size();
}

std::string BotProcess::receive(Timeout& timeout) {
  while (true) {
    buffers_.output.erase(0, buffers_.output.find_first_not_of(" \t\r\n"));
    if (const size_t end = buffers_.output.find('\n'); end != std::string::npos) {
      std::string line = buffers_.output.substr(0, end);
      buffers_.output.erase(0, end + 1);
      return line;
    }
    if (bytesSinceSend_ > kMaxAnswerBytes) {
      throw fault(FaultKind::Flood, fmt::format("it wrote over {} MiB without an answer", kMaxAnswerBytes >> 20));
    }
    if (process_.outputClosed()) throw ended();
    if (timeout.passed()) {
      throw fault(FaultKind::Timeout,
                  fmt::format("no answer in {}; {}", text::duration(timeout.seconds()),
                              buffers_.output.empty() ? "is its output flushed?" : "a line must end with \\n"));
    }
    exchange();
  }
}

bool BotProcess::finish(double seconds) {
  process_.closeInput();
  return endsWithin(seconds);
}

void BotProcess::exchange() {
  const size_t before = buffers_.output.size();
  process_.exchange(buffers_, std::chrono::milliseconds(5));
  bytesSinceSend_ += buffers_.output.size() - before;
  if (buffers_.errors.size() > kErrorBytesKept) buffers_.errors.erase(0, buffers_.errors.size() - kErrorBytesKept);
}

bool BotProcess::endsWithin(double seconds) {
  Timeout timeout(seconds);
  while (!process_.exit()) {
    if (timeout.passed()) return false;
    exchange();
    buffers_.output.clear();
  }
  return true;
}

BotFault BotProcess::fault(FaultKind kind, std::string_view details) const {
  const std::vector<std::string_view> lines = text::split(buffers_.errors, "\r\n");
  if (lines.empty()) return {kind, details};
  return {kind, fmt::format("{} (last on standard error: {})", details, text::printable(redactor_(lines.back())))};
}

BotFault BotProcess::ended() {
  if (!endsWithin(1)) return fault(FaultKind::Crash, "it closed its output");
  const auto [status, signal] = process_.exit().value();
  return fault(FaultKind::Crash, signal.empty() ? fmt::format("it exited with status {} before answering", status)
                                                : "it was killed by " + signal);
}

}  // namespace kibitzer::match

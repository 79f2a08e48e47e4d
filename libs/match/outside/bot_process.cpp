#include "match/outside/bot_process.h"

#include <fmt/core.h>

#include <array>
#include <system_error>
#include <utility>

#include "match/outside/named_files.h"
#include "platform/shell.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

constexpr size_t kErrorBytesInACause = 200;

using FaultKind = BotFault::Kind;

/// In the order of the kinds. Saved games and reports have these words.
constexpr auto kFaultNames =
    std::to_array<std::string_view>({"illegal move", "bad answer", "timeout", "flood", "crash"});

Redactor redactorFor(const std::string& command) {
  Redactor redactor(command);
  for (const service::SimpleCommand& words : service::splitShellCommand(command)) {
    for (const service::ShellWord& word : words) {
      if (word.typed.find(platform::shellSyntax().variable) == std::string::npos) continue;
      for (const std::string& value : expand(word)) redactor.add(value.substr(value.find('=') + 1));
    }
  }
  return redactor;
}

}  // namespace

BotFault::BotFault(Kind kind, std::string_view details, std::string errors)
    : std::runtime_error(fmt::format("{}: {}", kFaultNames.at(static_cast<size_t>(kind)), details)),
      kind_(kind),
      errors_(std::make_shared<const std::string>(std::move(errors))) {}

BotFault BotFault::withErrors(const std::string& errors) const {
  BotFault fault = *this;
  fault.errors_ = std::make_shared<const std::string>(errors);
  return fault;
}

std::string BotFault::inFull() const {
  return text::split(*errors_, "\r\n").size() > 1 ? fmt::format("{}\n{}", what(), text::trim(*errors_)) : what();
}

BotProcess::BotProcess(const service::BotSpec& spec) try
    : redactor_(spec.commandHasSecrets ? redactorFor(spec.command) : Redactor()),
      process_(spec.command, spec.memoryLimitMiB) {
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

void BotProcess::flush() { exchange(std::chrono::milliseconds(0)); }

std::string BotProcess::takeErrors() { return redactor_(std::exchange(buffers_.errors, "")); }

bool BotProcess::finish(double seconds) {
  process_.closeInput();
  return endsWithin(seconds);
}

void BotProcess::exchange(std::chrono::milliseconds longest) {
  const size_t before = buffers_.output.size();
  process_.exchange(buffers_, longest);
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

BotFault BotProcess::fault(FaultKind kind, std::string_view details) {
  flush();
  const std::string errors = takeErrors();
  const std::vector<std::string_view> lines = text::split(errors, "\r\n");
  if (lines.empty()) return {kind, details};
  const std::string_view last =
      lines.back().substr(lines.back().size() - std::min(lines.back().size(), kErrorBytesInACause));
  return {kind, fmt::format("{} (last on standard error: {})", details, text::printable(last)), errors};
}

BotFault BotProcess::ended() {
  if (!endsWithin(1)) return fault(FaultKind::Crash, "it closed its output");
  const auto [status, signal] = process_.exit().value();
  return fault(FaultKind::Crash, signal.empty() ? fmt::format("it exited with status {} before answering", status)
                                                : "it was killed by " + signal);
}

}  // namespace kibitzer::match

#include "platform/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <cctype>
#include <csignal>
#include <cstring>
#include <string_view>
#include <tuple>
#include <vector>

#include "platform/file.h"
#include "platform/posix/supervisor.h"

// Boost 1.86 moved this version of the library to a folder and a namespace of its own.
#if __has_include(<boost/process/v1/child.hpp>)
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
namespace bp = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
namespace bp = boost::process;
#endif

namespace kibitzer::platform {
namespace {

/// Appends what is ready, and closes the pipe at the end of its stream.
void readSome(File& pipe, std::string& text) {
  std::array<char, 1 << 16> block;
  const size_t got = pipe.read(block);
  if (got == 0) pipe.close();
  text.append(block.data(), got);
}

/// If the machine runs out of memory all the same, the system is to kill this process before any other.
void limitMemory(std::optional<size_t> memoryMiB) {
  if (const int score = ::open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC); score >= 0) {
    constexpr std::string_view kFirstToGo = "1000";
    std::ignore = ::write(score, kFirstToGo.data(), kFirstToGo.size());
    ::close(score);
  }
  if (!memoryMiB) return;
  const rlimit limit{*memoryMiB << 20, *memoryMiB << 20};
  ::setrlimit(RLIMIT_DATA, &limit);
}

/// Empty for a number that has no name.
std::string nameOfSignal(int signal) {
#ifdef __APPLE__
  std::string name = signal < NSIG ? ::sys_signame[signal] : "";
  for (char& letter : name) letter = static_cast<char>(std::toupper(letter));
#else
  const char* known = ::sigabbrev_np(signal);
  const std::string name = known == nullptr ? "" : known;
#endif
  return name.empty() ? "" : "SIG" + name;
}

}  // namespace

struct Process::State {
  File input;
  File unusedInputEnd;  ///< stays open, so that writing to a dead command raises no SIGPIPE
  File output;
  File errors;
  File parentAlive;
  bp::child supervisor;
};

Process::Process(const std::string& command, std::optional<size_t> memoryMiB) {
  auto [childInput, input] = File::pipe();
  auto [output, childOutput] = File::pipe();
  auto [errors, childErrors] = File::pipe();
  auto [childParentAlive, parentAlive] = File::pipe();
  ::fcntl(input.nativeHandle(), F_SETFL, O_NONBLOCK);
  const SupervisorPipes pipes{childInput.nativeHandle(), childOutput.nativeHandle(), childErrors.nativeHandle(),
                              childParentAlive.nativeHandle()};
  bp::child supervisor(
      bp::exe = "/bin/sh", bp::args = std::vector<std::string>{"-c", command},
      bp::extend::on_exec_setup = [&](auto& /*executor*/) {
        forkUnderSupervisor(pipes);
        limitMemory(memoryMiB);
      });
  state_ = std::make_unique<State>(State{std::move(input), std::move(childInput), std::move(output), std::move(errors),
                                         std::move(parentAlive), std::move(supervisor)});
}

Process::~Process() {
  state_->parentAlive.close();
  std::error_code alreadyReaped;
  state_->supervisor.wait(alreadyReaped);
}

void Process::exchange(Buffers& buffers, std::chrono::milliseconds longest) {
  std::array<pollfd, 3> streams{{{buffers.input.empty() ? -1 : state_->input.nativeHandle(), POLLOUT, 0},
                                 {state_->output.nativeHandle(), POLLIN, 0},
                                 {state_->errors.nativeHandle(), POLLIN, 0}}};
  if (::poll(streams.data(), streams.size(), static_cast<int>(longest.count())) <= 0) return;
  if (streams[0].revents != 0) {
    const ssize_t written = ::write(streams[0].fd, buffers.input.data(), buffers.input.size());
    if (written > 0) buffers.input.erase(0, static_cast<size_t>(written));
  }
  if (streams[1].revents != 0) readSome(state_->output, buffers.output);
  if (streams[2].revents != 0) readSome(state_->errors, buffers.errors);
}

void Process::closeInput() { state_->input.close(); }

bool Process::outputClosed() const { return !state_->output.isOpen(); }

std::optional<Process::Exit> Process::exit() {
  if (std::error_code alreadyReaped; state_->supervisor.running(alreadyReaped)) return std::nullopt;
  const int status = state_->supervisor.exit_code();
  return Exit{status, status > kSignalStatusBase ? nameOfSignal(status - kSignalStatusBase) : ""};
}

}  // namespace kibitzer::platform

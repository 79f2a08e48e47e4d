#include "platform/posix/supervisor.h"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

// Everything here runs in the forked copy of a threaded process, so it takes no locks of ours.
namespace kibitzer::platform {
namespace {

constexpr int kParentAlive = 3;
constexpr int kCannotRun = 127;

void setSignals(void (*action)(int)) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) std::signal(signal, action);
}

/// Leaves the four pipes as descriptors 0 to 3, and closes the rest: other bots' pipes must not be held open.
void keepOnly(const SupervisorPipes& pipes) {
  std::array kept{pipes.input, pipes.output, pipes.errors, pipes.parentAlive};
  for (int& descriptor : kept) descriptor = ::fcntl(descriptor, F_DUPFD, kParentAlive + 1);
  for (int target = 0; target <= kParentAlive; ++target) ::dup2(kept[target], target);
#ifdef __APPLE__
  for (int descriptor = ::getdtablesize() - 1; descriptor > kParentAlive; --descriptor) ::close(descriptor);
#else
  ::closefrom(kParentAlive + 1);
#endif
}

pid_t parentOf(pid_t process) {
  std::array<char, 256> text{};
  std::snprintf(text.data(), text.size(), "/proc/%d/stat", process);
  const int file = ::open(text.data(), O_RDONLY);
  if (file < 0) return 0;
  const bool got = ::read(file, text.data(), text.size() - 1) > 0;
  ::close(file);
  const char* afterName = got ? std::strrchr(text.data(), ')') : nullptr;  // "PID (NAME) STATE PARENT ..."
  return afterName == nullptr ? 0 : std::atoi(afterName + std::strlen(") S "));
}

bool killChildren() {
  DIR* processes = ::opendir("/proc");
  if (processes == nullptr) return false;
  bool killed = false;
  while (const dirent* entry = ::readdir(processes)) {
    const pid_t process = std::atoi(entry->d_name);
    if (process > 0 && parentOf(process) == ::getpid() && ::kill(process, SIGKILL) == 0) killed = true;
  }
  ::closedir(processes);
  return killed;
}

[[noreturn]] void supervise(pid_t shell) {
  ::setpgid(shell, shell);
  for (int stream = 0; stream < kParentAlive; ++stream) ::close(stream);

  // The shell is not reaped yet, so that its number cannot pass to another process before the group is killed.
  siginfo_t end{};
  pollfd parentAlive{kParentAlive, POLLIN, 0};
  while (end.si_pid == 0 && ::poll(&parentAlive, 1, 10) <= 0) ::waitid(P_PID, shell, &end, WEXITED | WNOHANG | WNOWAIT);
  ::kill(-shell, SIGKILL);
  while (::waitpid(-1, nullptr, WNOHANG) >= 0) {
    if (!killChildren()) break;
    ::wait(nullptr);
  }
  ::_exit(end.si_code == CLD_EXITED ? end.si_status : kSignalStatusBase + end.si_status);
}

}  // namespace

void forkUnderSupervisor(const SupervisorPipes& pipes) {
  keepOnly(pipes);
  ::setsid();
  setSignals(SIG_IGN);
#ifdef __linux__
  // What leaves the command's process group, as a daemon does, becomes our child when its parent dies.
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  const pid_t shell = ::fork();
  if (shell < 0) ::_exit(kCannotRun);
  if (shell > 0) supervise(shell);
  ::setpgid(0, 0);
  setSignals(SIG_DFL);
  ::close(kParentAlive);
}

}  // namespace kibitzer::platform

#pragma once

namespace kibitzer::platform {

/// The supervisor, like a shell, reports a signal as this much more than its number.
constexpr int kSignalStatusBase = 128;

struct SupervisorPipes {
  int input, output, errors;  ///< become the command's standard streams
  int parentAlive;  ///< the reading end of a pipe to which nothing is written, and which only the parent holds
};

/// To be called in a new child, before `exec`. It forks again and returns only in the grandchild, which is to run the
/// command. The child stays as its supervisor: when the command ends or `parentAlive` closes, it kills everything that
/// the command started and exits with the command's status.
///
/// A process library kills only a process group, and only while its caller lives. This also covers a parent that is
/// killed outright and, on Linux, daemons that leave the group.
void forkUnderSupervisor(const SupervisorPipes& pipes);

}  // namespace kibitzer::platform

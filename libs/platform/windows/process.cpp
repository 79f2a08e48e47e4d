#include "platform/process.h"

#include <array>
#include <cstdio>
#include <vector>

#include "platform/system.h"
#include "platform/windows/calls.h"

namespace kibitzer::platform {
namespace {

/// Our end of a pipe to a command, with at most one read or write under way. The pipe has a name, since only such a
/// one can be used without waiting.
class Pipe {
 public:
  enum class Use { Reading, Writing };

  explicit Pipe(Use use) {
    const bool reading = use == Use::Reading;
    const std::wstring name = LR"(\\.\pipe\kibitzer-)" + std::to_wstring(secureRandom());
    const DWORD mode = (reading ? PIPE_ACCESS_INBOUND : PIPE_ACCESS_OUTBOUND) | FILE_FLAG_FIRST_PIPE_INSTANCE;
    ours_ = owned(::CreateNamedPipeW(name.c_str(), mode | FILE_FLAG_OVERLAPPED, PIPE_REJECT_REMOTE_CLIENTS, 1, kBlock,
                                     kBlock, 0, nullptr));
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const DWORD access = reading ? GENERIC_WRITE | FILE_READ_ATTRIBUTES : GENERIC_READ | FILE_WRITE_ATTRIBUTES;
    theirs = owned(::CreateFileW(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() { close(); }

  bool isOpen() const { return ours_ != nullptr; }
  /// What tells of the end of the read or write that is under way, or null.
  HANDLE event() const { return busy_ ? done_.get() : nullptr; }

  void startReading() {
    if (isOpen() && !busy_) started(::ReadFile(ours_.get(), block_.data(), kBlock, nullptr, fresh()));
  }
  /// Appends what has come, and closes the pipe at the end of its stream.
  void finishReading(std::string& text) { text.append(block_.data(), finished()); }

  /// Takes bytes from the start of `text`, once those before them are written.
  void startWriting(std::string& text) {
    finished();
    if (!isOpen() || busy_ || text.empty()) return;
    const size_t size = text.copy(block_.data(), kBlock);
    text.erase(0, size);
    started(::WriteFile(ours_.get(), block_.data(), static_cast<DWORD>(size), nullptr, fresh()));
  }

  void close() {
    if (DWORD moved = 0; busy_) {  // the system must let go of the block first
      ::CancelIoEx(ours_.get(), &transfer_);
      ::GetOverlappedResult(ours_.get(), &transfer_, &moved, TRUE);
    }
    busy_ = false;
    ours_.reset();
  }

  Handle theirs;

 private:
  static constexpr DWORD kBlock = 1 << 16;

  OVERLAPPED* fresh() {
    transfer_ = {};
    transfer_.hEvent = done_.get();
    return &transfer_;
  }

  void started(BOOL doneAtOnce) {
    busy_ = doneAtOnce != FALSE || ::GetLastError() == ERROR_IO_PENDING;
    if (!busy_) close();
  }

  /// The bytes that were moved, if the read or write has ended.
  size_t finished() {
    if (!busy_ || !HasOverlappedIoCompleted(&transfer_)) return 0;
    busy_ = false;
    DWORD moved = 0;
    if (::GetOverlappedResult(ours_.get(), &transfer_, &moved, TRUE) == FALSE) close();
    return moved;
  }

  Handle ours_;
  Handle done_ = owned(::CreateEventW(nullptr, TRUE, FALSE, nullptr));
  OVERLAPPED transfer_{};
  bool busy_ = false;
  std::array<char, kBlock> block_;
};

/// Every process that a member starts is a member too, and the system kills them all when this handle closes.
Handle newJob(std::optional<size_t> memoryMiB) {
  Handle job = owned(::CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  // A bot that crashes is to end, and not to wait in a dialogue box.
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                            (memoryMiB ? JOB_OBJECT_LIMIT_PROCESS_MEMORY : 0);
  limits.ProcessMemoryLimit = memoryMiB.value_or(0) << 20;
  check(::SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits));
  return job;
}

/// It is in the job from its first moment, and inherits the three streams alone: other bots' pipes must not be held
/// open. Its console is a hidden one, so that our Ctrl-C does not reach it.
Handle startShell(const std::string& command, HANDLE job, std::array<HANDLE, 3> streams) {
  constexpr DWORD kAttributes = 2;
  constexpr DWORD_PTR kJobList = ProcThreadAttributeValue(13, FALSE, TRUE, FALSE);  // not in MinGW 10's headers
  SIZE_T size = 0;
  ::InitializeProcThreadAttributeList(nullptr, kAttributes, 0, &size);
  std::vector<std::byte> storage(size);
  auto* const list = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data());
  check(::InitializeProcThreadAttributeList(list, kAttributes, 0, &size));
  const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&::DeleteProcThreadAttributeList)> deleter(
      list, &::DeleteProcThreadAttributeList);
  check(::UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(), sizeof streams, nullptr,
                                    nullptr));
  check(::UpdateProcThreadAttribute(list, 0, kJobList, &job, sizeof job, nullptr, nullptr));

  STARTUPINFOEXW startup{};
  startup.StartupInfo.cb = sizeof startup;
  startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  startup.StartupInfo.hStdInput = streams[0];
  startup.StartupInfo.hStdOutput = streams[1];
  startup.StartupInfo.hStdError = streams[2];
  startup.lpAttributeList = list;
  const std::wstring shell = textFrom(::GetSystemDirectoryW) + LR"(\cmd.exe)";
  // The usual syntax and no start-up commands, whatever the registry says. Only the outer quotes are removed.
  std::wstring line = L"cmd.exe /d /e:on /v:off /s /c \"" + widened(command) + L'"';
  PROCESS_INFORMATION started{};
  check(::CreateProcessW(shell.c_str(), line.data(), nullptr, nullptr, TRUE,
                         CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr, &startup.StartupInfo,
                         &started));
  ::CloseHandle(started.hThread);
  return Handle(started.hProcess);
}

/// Waits until they are gone, since a process that is only told to die still has its files open.
void killAll(HANDLE job) {
  constexpr int kMostPauses = 1000;
  ::TerminateJobObject(job, 1);
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION count{};
  for (int pauses = 0; pauses < kMostPauses; ++pauses) {
    if (::QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &count, sizeof count, nullptr) == FALSE ||
        count.ActiveProcesses == 0)
      return;
    ::Sleep(1);
  }
}

Process::Exit exitOf(DWORD status) {
  // The statuses with which the system ends a process, as for a bad address.
  if (status >> 28 != 0xc) return {static_cast<int>(status), ""};
  std::array<char, 32> name{};
  std::snprintf(name.data(), name.size(), "exception 0x%08lX", status);
  return {static_cast<int>(status), name.data()};
}

}  // namespace

struct Process::State {
  Pipe input{Pipe::Use::Writing};
  Pipe output{Pipe::Use::Reading};
  Pipe errors{Pipe::Use::Reading};
  Handle job;
  Handle shell;
  std::optional<Exit> exit;
};

Process::Process(const std::string& command, std::optional<size_t> memoryMiB) : state_(std::make_unique<State>()) {
  const Handle input = std::move(state_->input.theirs);
  const Handle output = std::move(state_->output.theirs);
  const Handle errors = std::move(state_->errors.theirs);
  state_->job = newJob(memoryMiB);
  state_->shell = startShell(command, state_->job.get(), {input.get(), output.get(), errors.get()});
}

Process::~Process() { killAll(state_->job.get()); }

void Process::exchange(Buffers& buffers, std::chrono::milliseconds longest) {
  state_->input.startWriting(buffers.input);
  const bool hadOutput = !outputClosed();
  state_->output.startReading();
  state_->errors.startReading();
  std::vector<HANDLE> events{state_->input.event(), state_->output.event(), state_->errors.event(),
                             exit() ? nullptr : state_->shell.get()};
  std::erase(events, nullptr);
  const DWORD wait = hadOutput && outputClosed() ? 0 : static_cast<DWORD>(longest.count());
  if (events.empty()) return ::Sleep(wait);
  ::WaitForMultipleObjects(static_cast<DWORD>(events.size()), events.data(), FALSE, wait);
  std::string output;
  state_->output.finishReading(output);
  std::erase(output, '\r');  // which ends every line here, and would show in a complaint about one
  buffers.output += output;
  state_->errors.finishReading(buffers.errors);
}

void Process::closeInput() { state_->input.close(); }

bool Process::outputClosed() const { return !state_->output.isOpen(); }

std::optional<Process::Exit> Process::exit() {
  if (!state_->exit && ::WaitForSingleObject(state_->shell.get(), 0) == WAIT_OBJECT_0) {
    DWORD status = 0;
    check(::GetExitCodeProcess(state_->shell.get(), &status));
    state_->exit = exitOf(status);
    killAll(state_->job.get());
  }
  return state_->exit;
}

}  // namespace kibitzer::platform

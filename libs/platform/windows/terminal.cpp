#include "platform/terminal.h"

#include <array>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "platform/windows/calls.h"

namespace kibitzer::platform {
namespace {

HANDLE standardHandle(Stream stream) {
  return ::GetStdHandle(stream == Stream::Input    ? STD_INPUT_HANDLE
                        : stream == Stream::Output ? STD_OUTPUT_HANDLE
                                                   : STD_ERROR_HANDLE);
}

/// Windows reports Ctrl-C on a thread of its own, and no read ends because of it. So whoever waits for input waits
/// here. It is never destroyed, since those threads may outlast `main`.
struct Interrupt {
  std::atomic<bool> caught = false;
  std::atomic<bool> happened = false;
  std::mutex mutex;
  std::condition_variable changed;
};

Interrupt& interrupt() {
  static auto* const kState = new Interrupt;
  return *kState;
}

BOOL WINAPI endWithWord(DWORD /*event*/) {
  write(Stream::Errors, "kibitzer: interrupted\n");
  return ::TerminateProcess(::GetCurrentProcess(), STATUS_CONTROL_C_EXIT);  // so that a batch file ends too
}

BOOL WINAPI setFlag(DWORD event) {
  Interrupt& state = interrupt();
  if (const std::scoped_lock lock(state.mutex); state.happened.exchange(true))
    ::TerminateProcess(::GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
  state.changed.notify_all();
  // When its window is closed, the process ends as soon as this returns. Until then it has some seconds to save.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) ::Sleep(INFINITE);
  return TRUE;
}

/// Empty at the end of the input, and if it cannot be read.
std::string nextBlock() try {
  std::array<char, 1 << 16> block;
  return {block.data(), readSome(standardHandle(Stream::Input), block)};
} catch (const std::system_error&) {
  return "";
}

/// Nothing on Ctrl-C.
std::optional<std::string> nextBlockUnlessInterrupted() {
  Interrupt& state = interrupt();
  if (!state.caught) return nextBlock();
  if (state.happened) return std::nullopt;
  const auto block = std::make_shared<std::optional<std::string>>();
  std::thread reader([&state, block] {
    std::string bytes = nextBlock();
    const std::scoped_lock lock(state.mutex);
    *block = std::move(bytes);
    state.changed.notify_all();
  });
  std::unique_lock lock(state.mutex);
  state.changed.wait(lock, [&] { return state.happened || block->has_value(); });
  if (!block->has_value()) {
    reader.detach();
    return std::nullopt;
  }
  reader.join();  // so that it does not end in the middle of the process's own exit
  return *block;
}

}  // namespace

// A write to a closed pipe simply fails here, and the streams are used through their handles, which translate nothing.
void guardStandardStreams() {
  for (const Stream stream : {Stream::Output, Stream::Errors}) {
    if (DWORD mode = 0; ::GetConsoleMode(standardHandle(stream), &mode) != FALSE)
      ::SetConsoleMode(standardHandle(stream), mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
}

std::error_code write(Stream stream, std::string_view text) { return writeAll(standardHandle(stream), text); }

std::optional<std::string> readLine(size_t maxBytes) {
  static std::string unread;
  std::string line;
  while (true) {
    const size_t end = unread.find('\n');
    line.append(unread, 0, std::min(end, maxBytes - line.size()));
    if (end != std::string::npos) {
      unread.erase(0, end + 1);
      return line;
    }
    const std::optional<std::string> block = nextBlockUnlessInterrupted();
    unread = block.value_or("");
    if (unread.empty()) return block && !line.empty() ? std::optional(line) : std::nullopt;
  }
}

// An old console that would show escape sequences as text is treated as a pipe.
bool isTerminal(Stream stream) {
  DWORD mode = 0;
  return ::GetConsoleMode(standardHandle(stream), &mode) != FALSE &&
         (stream == Stream::Input || (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0);
}

bool isRedirected(Stream stream, const std::filesystem::path& file) { return isOpenAt(standardHandle(stream), file); }

std::optional<int> terminalWidth() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (::GetConsoleScreenBufferInfo(standardHandle(Stream::Output), &screen) == FALSE) return std::nullopt;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

void announceInterrupt() { ::SetConsoleCtrlHandler(endWithWord, TRUE); }

std::atomic<bool>& catchInterrupt() {
  // The handler that was added last is called first.
  if (!interrupt().caught.exchange(true)) ::SetConsoleCtrlHandler(setFlag, TRUE);
  return interrupt().happened;
}

const std::atomic<int>& countSuspensions() {
  static const std::atomic<int> kNone = 0;  // Windows has no job control
  return kNone;
}

}  // namespace kibitzer::platform

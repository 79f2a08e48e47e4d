#include "platform/windows/calls.h"

#include <algorithm>
#include <array>

namespace kibitzer::platform {
namespace {

/// std::system_category words its errors in the narrow code page.
class WindowsErrors final : public std::error_category {
 public:
  const char* name() const noexcept override { return "windows"; }
  std::error_condition default_error_condition(int code) const noexcept override {
    // The second is for a port that a program holds exclusively, or that the system has set aside.
    return code == WSAEADDRINUSE || code == WSAEACCES ? std::errc::address_in_use : std::error_condition(code, *this);
  }
  std::string message(int code) const override {
    std::array<wchar_t, 512> text{};
    const DWORD flags = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    const std::string words =
        narrowed({text.data(), ::FormatMessageW(flags, nullptr, code, 0, text.data(), text.size(), nullptr)});
    return words.empty() ? "error " + std::to_string(code) : words.substr(0, words.find_last_not_of(". \r\n") + 1);
  }
};

/// The next line that is typed. It is empty after Ctrl-C, and after Ctrl-Z, which ends the input on Windows.
std::string typedLine(HANDLE console) {
  constexpr wchar_t kControlZ = 0x1a;
  std::wstring line;
  while (!line.ends_with(L'\n')) {
    std::array<wchar_t, 4096> block;
    DWORD got = 0;
    if (::ReadConsoleW(console, block.data(), block.size(), &got, nullptr) == FALSE || got == 0) return "";
    line.append(block.data(), got);
  }
  std::erase(line, L'\r');
  return line.starts_with(kControlZ) ? "" : narrowed(line);
}

DWORD oneCallsWorth(size_t size) { return static_cast<DWORD>(std::min<size_t>(size, 1 << 24)); }

}  // namespace

std::wstring widened(std::string_view utf8) {
  const int size = static_cast<int>(utf8.size());
  std::wstring text(size, L'\0');
  text.resize(::MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, text.data(), size));
  return text;
}

std::string narrowed(std::wstring_view utf16) {
  constexpr int kMostBytesAUnit = 3;
  const int size = static_cast<int>(utf16.size());
  std::string text(utf16.size() * kMostBytesAUnit, '\0');
  text.resize(
      ::WideCharToMultiByte(CP_UTF8, 0, utf16.data(), size, text.data(), size * kMostBytesAUnit, nullptr, nullptr));
  return text;
}

std::error_code errorOf(DWORD code) {
  static const WindowsErrors kWindowsErrors;
  constexpr DWORD kQuotaExceeded = 1295;  // not in MinGW 10's headers
  switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
      return make_error_code(std::errc::no_such_file_or_directory);
    case ERROR_ACCESS_DENIED:
      return make_error_code(std::errc::permission_denied);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
    case kQuotaExceeded:
      return make_error_code(std::errc::no_space_on_device);
    case ERROR_FILE_TOO_LARGE:
      return make_error_code(std::errc::file_too_large);
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED:
      return make_error_code(std::errc::broken_pipe);
    default:
      return {static_cast<int>(code), kWindowsErrors};
  }
}

Handle openToInspect(const std::filesystem::path& path) {
  HANDLE handle = ::CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES, kShareAll, nullptr, OPEN_EXISTING,
                                FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

bool isOpenAt(HANDLE handle, const std::filesystem::path& path) {
  const Handle other = openToInspect(path);
  BY_HANDLE_FILE_INFORMATION held{};
  BY_HANDLE_FILE_INFORMATION named{};
  return other && ::GetFileType(handle) == FILE_TYPE_DISK && ::GetFileInformationByHandle(handle, &held) != FALSE &&
         ::GetFileInformationByHandle(other.get(), &named) != FALSE &&
         held.dwVolumeSerialNumber == named.dwVolumeSerialNumber && held.nFileIndexHigh == named.nFileIndexHigh &&
         held.nFileIndexLow == named.nFileIndexLow;
}

bool isConsole(HANDLE handle) {
  DWORD mode = 0;
  return ::GetConsoleMode(handle, &mode) != FALSE;
}

size_t readSome(HANDLE handle, std::span<char> buffer) {
  if (isConsole(handle)) {
    static std::string unread;  // a process has one console
    if (unread.empty()) unread = typedLine(handle);
    const size_t got = unread.copy(buffer.data(), buffer.size());
    unread.erase(0, got);
    return got;
  }
  DWORD got = 0;
  if (::ReadFile(handle, buffer.data(), oneCallsWorth(buffer.size()), &got, nullptr) != FALSE) return got;
  const std::error_code failure = lastError();
  if (failure == std::errc::broken_pipe) return 0;
  throw std::system_error(failure);
}

std::error_code writeAll(HANDLE handle, std::string_view bytes) {
  DWORD written = 0;
  if (isConsole(handle)) {
    const std::wstring text = widened(bytes);
    for (std::wstring_view rest = text; !rest.empty(); rest.remove_prefix(written)) {
      if (::WriteConsoleW(handle, rest.data(), oneCallsWorth(rest.size()), &written, nullptr) == FALSE)
        return lastError();
    }
    return {};
  }
  for (; !bytes.empty(); bytes.remove_prefix(written)) {
    if (::WriteFile(handle, bytes.data(), oneCallsWorth(bytes.size()), &written, nullptr) == FALSE) return lastError();
  }
  return {};
}

}  // namespace kibitzer::platform

#pragma once

#include <windows.h>

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

// Only the wide functions of Windows are called, since the narrow ones use a code page that lacks most scripts.
namespace kibitzer::platform {

std::wstring widened(std::string_view utf8);
std::string narrowed(std::wstring_view utf16);

/// As a value of errno where there is one, so that callers test and word it as on other systems.
std::error_code errorOf(DWORD code);
inline std::error_code lastError() { return errorOf(::GetLastError()); }

/// Throws the last error as std::system_error if the call failed.
inline void check(BOOL succeeded) {
  if (succeeded == FALSE) throw std::system_error(lastError());
}

struct HandleCloser {
  void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// The result of a call that makes a handle. A failure is thrown as std::system_error.
inline Handle owned(HANDLE handle) {
  check(handle != nullptr && handle != INVALID_HANDLE_VALUE);
  return Handle(handle);
}

/// The result of `call(buffer, size)`, which gives the length that it wrote, or the size that it needs, or 0.
std::wstring textFrom(const auto& call) {
  std::wstring text(MAX_PATH, L'\0');
  while (true) {
    const DWORD length = call(text.data(), static_cast<DWORD>(text.size()));
    if (length < text.size()) return text.substr(0, length);
    text.resize(size_t{2} * length);
  }
}

/// Lets others read, write, rename and remove the file while it is open, as they could on POSIX.
constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// A handle that can only be asked about the file or folder. Null if there is none.
Handle openToInspect(const std::filesystem::path& path);
bool isOpenAt(HANDLE handle, const std::filesystem::path& path);
bool isConsole(HANDLE handle);

// A console is read and written in UTF-8, and everything else byte for byte.

/// Gives the number of bytes read, which is 0 only at the end. Throws std::system_error.
size_t readSome(HANDLE handle, std::span<char> buffer);
std::error_code writeAll(HANDLE handle, std::string_view bytes);

}  // namespace kibitzer::platform

#include "platform/file.h"

#include <cassert>
#include <string>

#include "platform/system.h"
#include "platform/windows/calls.h"

namespace kibitzer::platform {
namespace {

namespace fs = std::filesystem;

// Windows promises that a handle fits in 32 bits, and its invalid handle is -1.
HANDLE handleOf(int number) { return LongToHandle(number); }
int numberOf(HANDLE handle) { return HandleToLong(handle); }

/// A new file takes its access rights from its folder, and a user's own folders are private.
HANDLE openHandle(const fs::path& path, File::Mode mode) {
  using enum File::Mode;
  // A lock needs the right to read or to write anywhere, and appending is neither.
  const DWORD access = mode == Read ? GENERIC_READ : mode == Append ? GENERIC_READ | FILE_APPEND_DATA : GENERIC_WRITE;
  const DWORD flags = mode == Create || mode == CreatePrivate ? FILE_FLAG_OPEN_REPARSE_POINT : 0;
  return ::CreateFileW(path.c_str(), access, kShareAll, nullptr,
                       mode == Read || mode == Write ? OPEN_EXISTING : OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL | flags,
                       nullptr);
}

HANDLE openOrExplain(const fs::path& path, File::Mode mode) {
  HANDLE handle = openHandle(path, mode);
  if (handle != INVALID_HANDLE_VALUE) return handle;
  const std::error_code failure = lastError();
  std::error_code absent;
  throw std::system_error(fs::is_directory(path, absent) ? make_error_code(std::errc::is_a_directory) : failure);
}

OVERLAPPED atOffset(uint64_t offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  return place;
}

/// A lock on Windows keeps readers out too, so it is put on a byte that no file reaches.
constexpr uint64_t kLockedByte = uint64_t{1} << 62;

bool isRefused(HANDLE handle, DWORD flags) {
  OVERLAPPED place = atOffset(kLockedByte);
  return ::LockFileEx(handle, flags, 0, 1, 0, &place) == FALSE && ::GetLastError() == ERROR_LOCK_VIOLATION;
}

std::wstring fullName(const fs::path& path) {
  return textFrom([&](wchar_t* text, DWORD size) { return ::GetFullPathNameW(path.c_str(), size, text, nullptr); });
}

/// The name of what exists, with links followed and each letter in its stored case. Empty for anything else.
std::wstring finalName(const fs::path& path) {
  const Handle handle = openToInspect(path);
  if (!handle) return L"";
  std::wstring name =
      textFrom([&](wchar_t* text, DWORD size) { return ::GetFinalPathNameByHandleW(handle.get(), text, size, 0); });
  constexpr std::wstring_view kShare = LR"(\\?\UNC\)";
  constexpr std::wstring_view kDrive = LR"(\\?\)";
  if (name.starts_with(kShare)) return name.replace(0, kShare.size(), LR"(\\)");
  return name.starts_with(kDrive) ? name.substr(kDrive.size()) : name;
}

}  // namespace

File::File(int handle) : handle_(handle) { check(isOpen()); }

File::File(const fs::path& path, Mode mode) : File(numberOf(openOrExplain(path, mode))) {}

std::optional<File> File::tryOpen(const fs::path& path, Mode mode) {
  HANDLE handle = openHandle(path, mode);
  return handle == INVALID_HANDLE_VALUE ? std::nullopt : std::optional(File(numberOf(handle)));
}

// A folder itself cannot be locked.
std::optional<File> File::lockOfFolder(const fs::path& folder) { return tryOpen(folder / "folder.lock", Mode::Create); }

File File::standardInput() {
  HANDLE self = ::GetCurrentProcess();
  HANDLE copy = nullptr;
  check(::DuplicateHandle(self, ::GetStdHandle(STD_INPUT_HANDLE), self, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS));
  return File(numberOf(copy));
}

File File::ofOpenStream(const fs::path& path) {
  assert(isOpenStream(path));
  return {path, Mode::Write};
}

File File::temporary() {
  const fs::path path = fs::temp_directory_path() / ("kibitzer-" + std::to_string(secureRandom()));
  return File(numberOf(::CreateFileW(path.c_str(), GENERIC_READ | FILE_APPEND_DATA, 0, nullptr, CREATE_NEW,
                                     FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr)));
}

std::pair<File, File> File::pipe() {
  HANDLE reading = nullptr;
  HANDLE writing = nullptr;
  check(::CreatePipe(&reading, &writing, nullptr, 0));
  return {File(numberOf(reading)), File(numberOf(writing))};
}

void File::close() {
  if (isOpen()) ::CloseHandle(handleOf(std::exchange(handle_, kClosed)));
}

size_t File::read(std::span<char> buffer) const { return readSome(handleOf(handle_), buffer); }

size_t File::readAt(uint64_t offset, std::span<char> buffer) const {
  OVERLAPPED place = atOffset(offset);
  DWORD got = 0;
  check(::ReadFile(handleOf(handle_), buffer.data(), static_cast<DWORD>(buffer.size()), &got, &place) != FALSE ||
        ::GetLastError() == ERROR_HANDLE_EOF);
  return got;
}

void File::write(std::string_view bytes) const {
  if (const std::error_code failure = writeAll(handleOf(handle_), bytes)) throw std::system_error(failure);
}

void File::sync() const { check(::FlushFileBuffers(handleOf(handle_))); }

bool File::isAt(const fs::path& path) const { return isOpenAt(handleOf(handle_), path); }

void File::lock() const { isRefused(handleOf(handle_), LOCKFILE_EXCLUSIVE_LOCK); }

bool File::tryLock() const {
  return !isRefused(handleOf(handle_), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY);
}

bool File::isLockedElsewhere() const {
  if (isRefused(handleOf(handle_), LOCKFILE_FAIL_IMMEDIATELY)) return true;
  OVERLAPPED place = atOffset(kLockedByte);
  ::UnlockFileEx(handleOf(handle_), 0, 1, 0, &place);
  return false;
}

// Devices and named pipes: NUL, CON and \\.\pipe\NAME.
bool isOpenStream(const fs::path& path) { return fullName(path).starts_with(LR"(\\.\)"); }

bool isWritable(const fs::path& path) {
  // For a folder, this right is the one to add a file.
  HANDLE handle = ::CreateFileW(path.c_str(), FILE_WRITE_DATA, kShareAll, nullptr, OPEN_EXISTING,
                                FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (handle != INVALID_HANDLE_VALUE) return ::CloseHandle(handle) != FALSE;
  return ::GetLastError() != ERROR_ACCESS_DENIED && ::GetLastError() != ERROR_WRITE_PROTECT;
}

// Not std::filesystem, which with MinGW follows no links and takes \\server\share for a folder of this drive.
fs::path resolvedPath(const fs::path& path) {
  fs::path full = fullName(path);
  if (isOpenStream(full)) return full;
  if (!full.has_filename()) full = full.parent_path();
  if (std::wstring name = finalName(full); !name.empty()) return name;
  const fs::path folder = full.parent_path();
  return folder.has_relative_path() ? resolvedPath(folder) / full.filename() : full;
}

bool isSymbolicLink(const fs::path& path) {
  const DWORD attributes = ::GetFileAttributesW(path.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
}

void renameOver(const fs::path& source, const fs::path& target) {
  // A file cannot be replaced while it is open, and readers and virus scanners keep one open for a moment.
  constexpr DWORD kLongestPause = 1024;  // milliseconds
  for (DWORD pause = 1; ::MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) == FALSE; pause *= 2) {
    const DWORD cause = ::GetLastError();
    if ((cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION) || pause > kLongestPause) {
      ::SetFileAttributesW(source.c_str(), FILE_ATTRIBUTE_NORMAL);  // a read-only file could not be removed
      throw std::system_error(errorOf(cause));
    }
    ::Sleep(pause);
  }
}

}  // namespace kibitzer::platform

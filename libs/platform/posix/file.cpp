#include "platform/file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cassert>
#include <cstdlib>
#include <string>

#include "platform/posix/calls.h"

namespace kibitzer::platform {
namespace {

namespace fs = std::filesystem;

int openDescriptor(const fs::path& path, File::Mode mode) {
  using enum File::Mode;
  const int flags = mode == Read     ? O_RDONLY
                    : mode == Write  ? O_WRONLY
                    : mode == Append ? O_WRONLY | O_CREAT | O_APPEND
                                     : O_WRONLY | O_CREAT | O_NOFOLLOW;
  return ::open(path.c_str(), flags | O_CLOEXEC, mode == CreatePrivate ? 0600 : 0666);
}

bool isRefused(int descriptor, int lock) { return ::flock(descriptor, lock | LOCK_NB) != 0 && errno == EWOULDBLOCK; }

}  // namespace

File::File(int handle) : handle_(checked(handle)) {}

File::File(const fs::path& path, Mode mode) : File(openDescriptor(path, mode)) {}

std::optional<File> File::tryOpen(const fs::path& path, Mode mode) {
  const int descriptor = openDescriptor(path, mode);
  return descriptor < 0 ? std::nullopt : std::optional(File(descriptor));
}

std::optional<File> File::lockOfFolder(const fs::path& folder) { return tryOpen(folder, Mode::Read); }

File File::standardInput() { return File(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)); }

File File::ofOpenStream(const fs::path& path) {
  assert(isOpenStream(path));
  return File(::fcntl(std::atoi(path.filename().c_str()), F_DUPFD_CLOEXEC, 0));
}

// Not std::tmpfile, which ignores TMPDIR.
File File::temporary() {
  std::string name = fs::temp_directory_path() / "kibitzer-XXXXXX";
  File file(::mkostemp(name.data(), O_CLOEXEC));
  ::unlink(name.c_str());
  return file;
}

std::pair<File, File> File::pipe() {
  std::array<int, 2> ends{};
#ifdef __APPLE__
  // A process that starts in between closes these itself, with all else that it has no use for.
  checked(::pipe(ends.data()));
  for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
#else
  checked(::pipe2(ends.data(), O_CLOEXEC));
#endif
  return {File(ends[0]), File(ends[1])};
}

void File::close() {
  if (isOpen()) ::close(std::exchange(handle_, kClosed));
}

size_t File::read(std::span<char> buffer) const {
  return checked(uninterrupted([&] { return ::read(handle_, buffer.data(), buffer.size()); }));
}

size_t File::readAt(uint64_t offset, std::span<char> buffer) const {
  return checked(::pread(handle_, buffer.data(), buffer.size(), static_cast<off_t>(offset)));
}

void File::write(std::string_view bytes) const { checked(writeAll(handle_, bytes)); }

void File::sync() const {
#ifdef __APPLE__
  // Here fsync leaves the data in the drive's cache. Not every file system can do better.
  if (::fcntl(handle_, F_FULLFSYNC) == 0) return;
#endif
  checked(::fsync(handle_));
}

bool File::isAt(const fs::path& path) const { return isOpenAt(handle_, path); }

void File::lock() const {
  uninterrupted([&] { return ::flock(handle_, LOCK_EX); });
}

bool File::tryLock() const { return !isRefused(handle_, LOCK_EX); }

bool File::isLockedElsewhere() const {
  if (isRefused(handle_, LOCK_SH)) return true;
  ::flock(handle_, LOCK_UN);
  return false;
}

bool isOpenStream(const fs::path& path) {
  const fs::path folder = path.parent_path();
  if (folder != "/dev/fd" && folder != "/proc/" + std::to_string(::getpid()) + "/fd") return false;
  const std::string name = path.filename();
  return !name.empty() && name.find_first_not_of("0123456789") == std::string::npos;
}

bool isWritable(const fs::path& path) { return ::access(path.c_str(), W_OK) == 0; }

bool isSymbolicLink(const fs::path& path) {
  std::error_code absent;
  return fs::is_symlink(path, absent);
}

fs::path resolvedPath(const fs::path& path) {
  constexpr int kMostLinks = 40;
  std::error_code failure;
  fs::path resolved = fs::absolute(path, failure);
  for (int links = 0; links < kMostLinks; ++links) {
    if (!resolved.has_filename()) resolved = resolved.parent_path();
    const fs::path folder = fs::weakly_canonical(resolved.parent_path(), failure);
    if (!failure) resolved = (folder / resolved.filename()).lexically_normal();
    if (isOpenStream(resolved) || !fs::is_symlink(resolved, failure)) break;
    resolved = resolved.parent_path() / fs::read_symlink(resolved, failure);
  }
  return resolved.has_filename() ? resolved : resolved.parent_path();
}

void renameOver(const fs::path& source, const fs::path& target) { fs::rename(source, target); }

}  // namespace kibitzer::platform

#include "core/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "core/descriptor.h"
#include "core/error.h"

namespace kibitzer {
namespace {

bool writeAll(const Descriptor& file, std::string_view bytes) {
  if (file.number() < 0) return false;
  while (!bytes.empty()) {
    const ssize_t written = ::write(file.number(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<size_t>(written));
  }
  return true;
}

InputError unreadable() { return InputError("cannot read the file: " + std::generic_category().message(errno)); }

std::system_error unwritable(const std::string& path, int cause) {
  return {cause, std::generic_category(), "cannot write " + path};
}

/// Waits until no other writer has the draft. False if that one has renamed or removed it in the meantime.
bool acquire(const Descriptor& file, const std::string& draft) {
  // Some network file systems have no locks, which is no reason to refuse the work.
  while (::flock(file.number(), LOCK_EX) != 0 && errno == EINTR) {
  }
  struct stat held{};
  struct stat named{};
  return ::fstat(file.number(), &held) == 0 && ::lstat(draft.c_str(), &named) == 0 && held.st_ino == named.st_ino;
}

/// Fills the draft, which a killed process may have left half full.
bool fill(const Descriptor& file, std::string_view bytes, Durability durability) {
  if (::lseek(file.number(), 0, SEEK_END) > 0 &&
      (::ftruncate(file.number(), 0) != 0 || ::lseek(file.number(), 0, SEEK_SET) != 0)) {
    return false;
  }
  return writeAll(file, bytes) && (durability != Durability::PowerCut || ::fsync(file.number()) == 0);
}

}  // namespace

std::string readFile(const std::string& path, size_t maxBytes) {
  const Descriptor file(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file.number() < 0) throw unreadable();
  std::string bytes;
  if (struct stat status{}; ::fstat(file.number(), &status) == 0 && S_ISREG(status.st_mode)) {
    bytes.reserve(static_cast<size_t>(std::min<uint64_t>(status.st_size, maxBytes)));
  }
  std::array<char, 1 << 16> block;
  while (const ssize_t got = ::read(file.number(), block.data(), block.size())) {
    if (got < 0 && errno != EINTR) throw unreadable();
    if (got > 0) bytes.append(block.data(), static_cast<size_t>(got));
    if (bytes.size() > maxBytes) throw InputError(fmt::format("the file is over the limit of {} MiB", maxBytes >> 20));
  }
  return bytes;
}

void writeFileAtomically(const std::string& path, std::string_view bytes, Durability durability) {
  struct stat old{};
  const bool exists = ::stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {  // a pipe or a device, such as /dev/stdout, must not be renamed over
    if (!writeAll(Descriptor(::open(path.c_str(), O_WRONLY | O_CLOEXEC)), bytes)) throw unwritable(path, errno);
    return;
  }
  const std::string target = exists ? std::filesystem::canonical(path).string() : path;  // keeps a symbolic link
  // A file's draft always has the same name, so the next write uses up one that a kill has left.
  const std::string draft = target + ".kibitzer.tmp";
  while (true) {
    const Descriptor file(::open(draft.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, exists ? 0600 : 0666));
    if (file.number() < 0) throw unwritable(path, errno);
    if (!acquire(file, draft)) continue;
    if (fill(file, bytes, durability)) {
      if (exists) ::fchmod(file.number(), old.st_mode);
      if (std::rename(draft.c_str(), target.c_str()) == 0) return;
    }
    const int cause = errno;
    ::unlink(draft.c_str());
    throw unwritable(path, cause);
  }
}

}  // namespace kibitzer

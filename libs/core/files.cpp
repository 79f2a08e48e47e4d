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
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <system_error>

#include "core/descriptor.h"
#include "core/error.h"

namespace kibitzer {
namespace {

namespace fs = std::filesystem;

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

/// A file's next bytes, which one writer holds at a time. It always has the same name, so the next write uses up one
/// that a kill has left. `path` is the name for messages.
class Draft {
 public:
  Draft(std::string path, std::string target, mode_t mode) : path_(std::move(path)), target_(std::move(target)) {
    do {
      file_.emplace(::open(name_.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, mode));
      if (file_->number() < 0) throw unwritable(path_, errno);
    } while (!acquire(*file_, name_));
  }
  ~Draft() {
    if (!published_) ::unlink(name_.c_str());
  }

  void publish(std::string_view bytes, Durability durability, std::optional<mode_t> mode) {
    if (!fill(*file_, bytes, durability)) throw unwritable(path_, errno);
    if (mode) ::fchmod(file_->number(), *mode);
    published_ = std::rename(name_.c_str(), target_.c_str()) == 0;
    if (!published_) throw unwritable(path_, errno);
  }

 private:
  std::string path_;
  std::string target_;
  std::string name_ = target_ + ".kibitzer.tmp";
  std::optional<Descriptor> file_;
  bool published_ = false;
};

/// The number of the open descriptor that a resolved path stands for, as /dev/stdout does for 1.
std::optional<int> descriptorAt(const fs::path& path) {
  const fs::path folder = path.parent_path();
  if (folder != "/dev/fd" && folder != fmt::format("/proc/{}/fd", ::getpid())) return std::nullopt;
  const std::string name = path.filename();
  if (name.empty() || name.find_first_not_of("0123456789") != std::string::npos) return std::nullopt;
  return std::atoi(name.c_str());
}

void replace(const std::string& path, const std::function<std::string_view()>& bytes, Durability durability) {
  struct stat old{};
  const bool exists = ::lstat(path.c_str(), &old) == 0;
  const fs::path target = exists && S_ISLNK(old.st_mode) ? resolvedPath(path) : fs::path(path);
  const bool targetExists = exists && ::stat(path.c_str(), &old) == 0;
  // Opening a descriptor's path again would write at the start of a log, and not at its end.
  if (const std::optional<int> open = descriptorAt(target); open || (targetExists && !S_ISREG(old.st_mode))) {
    const Descriptor stream(open ? ::dup(*open) : ::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (stream.number() < 0 || !writeAll(stream, bytes())) throw unwritable(path, errno);
    return;
  }
  Draft draft(path, target, targetExists ? 0600 : 0666);
  draft.publish(bytes(), durability, targetExists ? std::optional(old.st_mode) : std::nullopt);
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

std::filesystem::path resolvedPath(const std::string& path) {
  constexpr int kMostLinks = 40;
  std::error_code failure;
  fs::path resolved = fs::absolute(path, failure);
  for (int links = 0; links < kMostLinks; ++links) {
    if (!resolved.has_filename()) resolved = resolved.parent_path();
    const fs::path folder = fs::weakly_canonical(resolved.parent_path(), failure);
    if (!failure) resolved = (folder / resolved.filename()).lexically_normal();
    if (descriptorAt(resolved) || !fs::is_symlink(resolved, failure)) break;
    resolved = resolved.parent_path() / fs::read_symlink(resolved, failure);
  }
  return resolved.has_filename() ? resolved : resolved.parent_path();
}

bool isStream(const std::string& path) {
  std::error_code absent;
  return fs::is_fifo(path, absent) || fs::is_character_file(path, absent) || descriptorAt(resolvedPath(path));
}

void writeFileAtomically(const std::string& path, std::string_view bytes, Durability durability) {
  replace(path, [&] { return bytes; }, durability);
}

void updateFileAtomically(const std::string& path, const std::function<std::string()>& newBytes) {
  std::string bytes;
  replace(path, [&]() -> std::string_view { return bytes = newBytes(); }, Durability::PowerCut);
}

bool createFileAtomically(const std::string& path, std::string_view bytes) {
  const auto taken = [&] {
    struct stat status{};
    return ::lstat(path.c_str(), &status) == 0;
  };
  if (taken()) return false;
  Draft draft(path, path, 0666);
  if (taken()) return false;  // by a writer that had the draft before us
  draft.publish(bytes, Durability::PowerCut, std::nullopt);
  return true;
}

}  // namespace kibitzer

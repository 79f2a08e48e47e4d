#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace kibitzer::platform {

/// An open, unbuffered file that child processes do not inherit. It is for what the standard streams lack: locks,
/// waiting for the disk, and the cause of a failure, which is thrown as std::system_error.
class File {
 public:
  enum class Mode {
    Read,
    Write,          ///< something that exists, such as a device or a named pipe
    Append,         ///< which makes the file if it is absent
    Create,         ///< or open with its bytes left as they are, but never through a symbolic link
    CreatePrivate,  ///< the same, and a new file is for its owner alone
  };

  File(const std::filesystem::path& path, Mode mode);
  static std::optional<File> tryOpen(const std::filesystem::path& path, Mode mode);
  /// What to lock so as to lock a folder. Nothing if it cannot be opened.
  static std::optional<File> lockOfFolder(const std::filesystem::path& folder);
  static File standardInput();
  /// The stream for which `isOpenStream(path)` holds. Opening the path again would write at the start of a log.
  static File ofOpenStream(const std::filesystem::path& path);
  /// For writing and reading, in the folder for temporary files. It goes with the process, so nothing is left behind.
  static File temporary();
  /// The reading end, and then the writing end.
  static std::pair<File, File> pipe();

  File(File&& other) noexcept : handle_(std::exchange(other.handle_, kClosed)) {}
  File& operator=(File&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~File() { close(); }
  void close();
  bool isOpen() const { return handle_ != kClosed; }
  int nativeHandle() const { return handle_; }

  /// Each gives the number of bytes read, which is 0 only at the end.
  size_t read(std::span<char> buffer) const;
  size_t readAt(uint64_t offset, std::span<char> buffer) const;
  void write(std::string_view bytes) const;
  /// Waits until what was written would outlast a power cut.
  void sync() const;
  /// Whether the path still names this file.
  bool isAt(const std::filesystem::path& path) const;

  // A lock lasts until the file is closed or the process dies. Some network file systems have no locks, which is no
  // reason to refuse the work: there, every lock is granted.

  void lock() const;
  /// False if someone else has the lock.
  bool tryLock() const;
  bool isLockedElsewhere() const;

 private:
  static constexpr int kClosed = -1;

  explicit File(int handle);

  int handle_;
};

/// Whether a path, with the links in its folders resolved, names a stream that this process has open, as /dev/fd/1.
bool isOpenStream(const std::filesystem::path& path);
/// Whether this user may write to the file, or make files in the folder.
bool isWritable(const std::filesystem::path& path);
bool isSymbolicLink(const std::filesystem::path& path);
/// The absolute path with every symbolic link followed, also one to a file that does not exist yet.
std::filesystem::path resolvedPath(const std::filesystem::path& path);
/// Renames a file in one step, replacing the target. Throws std::system_error.
void renameOver(const std::filesystem::path& source, const std::filesystem::path& target);

}  // namespace kibitzer::platform

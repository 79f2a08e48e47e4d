#include "core/files.h"

#include <algorithm>
#include <array>
#include <optional>
#include <system_error>

#include "core/error.h"

namespace kibitzer {
namespace {

namespace fs = std::filesystem;
using platform::File;

/// The temporary file that takes a target's place. One writer holds it at a time. It always has the same name, so the
/// next write reuses one that a killed process has left.
class Replacement {
 public:
  Replacement(fs::path target, File::Mode mode) : target_(std::move(target)), file_(path_, mode) {
    // The writer that had the lock before us has renamed or removed the file that we waited for.
    for (file_.lock(); !file_.isAt(path_); file_.lock()) file_ = File(path_, mode);
  }
  ~Replacement() {
    if (std::error_code ignored; !committed_) fs::remove(path_, ignored);
  }

  void commit(std::string_view bytes, Durability durability, std::optional<fs::perms> permissions) {
    if (fs::file_size(path_) > 0) fs::resize_file(path_, 0);
    file_.write(bytes);
    if (durability == Durability::PowerCut) file_.sync();
    if (std::error_code ignored; permissions) fs::permissions(path_, *permissions, ignored);
    platform::renameOver(path_, target_);
    committed_ = true;
  }

 private:
  fs::path target_;
  fs::path path_ = fs::path(target_) += ".kibitzer.tmp";
  File file_;
  bool committed_ = false;
};

void replace(const fs::path& path, const std::function<std::string_view()>& bytes, Durability durability) try {
  std::error_code absent;
  const fs::path target = platform::isSymbolicLink(path) ? resolvedPath(path) : path;
  const fs::file_status old = fs::status(path, absent);
  if (platform::isOpenStream(target)) {
    File::ofOpenStream(target).write(bytes());
  } else if (!fs::exists(old)) {
    Replacement(target, File::Mode::Create).commit(bytes(), durability, std::nullopt);
  } else if (fs::is_regular_file(old)) {
    Replacement(target, File::Mode::CreatePrivate).commit(bytes(), durability, old.permissions());
  } else {
    File(path, File::Mode::Write).write(bytes());
  }
} catch (const std::system_error& error) {
  throw std::system_error(error.code(), "cannot write " + path.string());
}

}  // namespace

std::string readFile(const fs::path& path, size_t maxBytes) try {
  const File file = path == "-" ? File::standardInput() : File(path, File::Mode::Read);
  std::string bytes;
  std::error_code noSize;
  if (const uintmax_t size = fs::file_size(path, noSize); !noSize) bytes.reserve(std::min<uintmax_t>(size, maxBytes));
  std::array<char, 1 << 16> block;
  while (const size_t got = file.read(block)) {
    bytes.append(block.data(), got);
    if (bytes.size() > maxBytes) throw InputError(Message("bytes.too_large", {{"mib", maxBytes >> 20}}));
  }
  return bytes;
} catch (const std::system_error& error) {
  throw InputError(Message("bytes.unreadable", {{"reason", error.code().message()}}));
}

bool isStream(const fs::path& path) {
  std::error_code absent;
  return fs::is_fifo(path, absent) || fs::is_character_file(path, absent) || platform::isOpenStream(resolvedPath(path));
}

void writeFileAtomically(const fs::path& path, std::string_view bytes, Durability durability) {
  replace(path, [&] { return bytes; }, durability);
}

void updateFileAtomically(const fs::path& path, const std::function<std::string()>& newBytes) {
  std::string bytes;
  replace(path, [&]() -> std::string_view { return bytes = newBytes(); }, Durability::PowerCut);
}

bool createFileAtomically(const fs::path& path, std::string_view bytes) try {
  std::error_code absent;
  const auto taken = [&] { return fs::exists(fs::symlink_status(path, absent)); };
  if (taken()) return false;
  Replacement replacement(path, File::Mode::Create);
  if (taken()) return false;  // by a writer that had the lock before us
  replacement.commit(bytes, Durability::PowerCut, std::nullopt);
  return true;
} catch (const std::system_error& error) {
  throw std::system_error(error.code(), "cannot write " + path.string());
}

}  // namespace kibitzer

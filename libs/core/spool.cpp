#include "core/spool.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>

namespace kibitzer {
namespace {

constexpr size_t kPieceBytes = size_t{64} << 10;

/// Not std::tmpfile, which ignores TMPDIR, and whose file an outside bot would inherit.
std::unique_ptr<Descriptor> namelessFile() {
  std::error_code noFolder;
  std::string name = std::filesystem::temp_directory_path(noFolder) / "kibitzer-XXXXXX";
  const int number = noFolder ? -1 : ::mkostemp(name.data(), O_CLOEXEC);
  if (number < 0) return nullptr;
  ::unlink(name.c_str());
  return std::make_unique<Descriptor>(number);
}

}  // namespace

void Spool::append(std::string_view text) {
  latest_ += text;
  if (latest_.size() < kPieceBytes) return;
  if (!file_) file_ = namelessFile();
  const ssize_t written = file_ ? ::write(file_->number(), latest_.data(), latest_.size()) : 0;
  if (written <= 0) return;
  bytesInFile_ += static_cast<size_t>(written);
  latest_.erase(0, static_cast<size_t>(written));
}

void Spool::replay(const Sink& sink) const {
  std::string piece(std::min(kPieceBytes, bytesInFile_), '\0');
  for (size_t at = 0; at < bytesInFile_;) {
    const ssize_t got = ::pread(file_->number(), piece.data(), piece.size(), static_cast<off_t>(at));
    if (got <= 0)
      throw std::system_error(got < 0 ? errno : EIO, std::generic_category(), "cannot read a temporary file");
    sink({piece.data(), static_cast<size_t>(got)});
    at += static_cast<size_t>(got);
  }
  sink(latest_);
}

}  // namespace kibitzer

#include "core/spool.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace kibitzer {
namespace {

constexpr size_t kPieceBytes = size_t{64} << 10;

}  // namespace

void Spool::append(std::string_view text) {
  latest_ += text;
  if (latest_.size() < kPieceBytes) return;
  if (!file_) file_.reset(std::tmpfile());
  const ssize_t written = file_ ? ::write(::fileno(file_.get()), latest_.data(), latest_.size()) : 0;
  if (written <= 0) return;
  bytesInFile_ += static_cast<size_t>(written);
  latest_.erase(0, static_cast<size_t>(written));
}

void Spool::replay(const Sink& sink) const {
  std::string piece(std::min(kPieceBytes, bytesInFile_), '\0');
  for (size_t at = 0; at < bytesInFile_;) {
    const ssize_t got = ::pread(::fileno(file_.get()), piece.data(), piece.size(), static_cast<off_t>(at));
    if (got <= 0)
      throw std::system_error(got < 0 ? errno : EIO, std::generic_category(), "cannot read a temporary file");
    sink({piece.data(), static_cast<size_t>(got)});
    at += static_cast<size_t>(got);
  }
  sink(latest_);
}

}  // namespace kibitzer

#include "core/spool.h"

#include <algorithm>
#include <system_error>

namespace kibitzer {
namespace {

constexpr size_t kPieceBytes = size_t{64} << 10;

}  // namespace

void Spool::append(std::string_view text) {
  latest_ += text;
  if (latest_.size() < kPieceBytes || diskFailed_) return;
  try {
    if (!file_) file_ = platform::File::temporary();
    file_->write(latest_);
    bytesInFile_ += latest_.size();
    latest_.clear();
  } catch (const std::system_error&) {
    diskFailed_ = true;
  }
}

void Spool::replay(const Sink& sink) const {
  std::string piece;
  for (size_t at = 0; at < bytesInFile_; at += piece.size()) {
    piece.resize(std::min(kPieceBytes, bytesInFile_ - at));
    piece.resize(file_->readAt(at, piece));
    if (piece.empty()) throw std::system_error(make_error_code(std::errc::io_error), "cannot read a temporary file");
    sink(piece);
  }
  sink(latest_);
}

}  // namespace kibitzer

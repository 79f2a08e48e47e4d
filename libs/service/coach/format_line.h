#pragma once

#include <span>
#include <string>
#include <string_view>

#include "text/document.h"

namespace kibitzer::service {

/// The first line of one of the coach's files, such as `format: puzzles 1`.
struct FormatLine {
  std::string_view kind;
  int version = 1;  ///< the newest, which is the one written

  std::string text() const;
  bool starts(const text::Document& document) const;
  /// The lines below it. Throws InputError for another kind of file or an unknown version.
  std::span<const text::Line> bodyOf(const text::Document& document) const;
};

}  // namespace kibitzer::service

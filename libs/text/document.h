#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace kibitzer::text {

constexpr size_t kMaxInputBytes = size_t{1} << 20;

/// Clean UTF-8 with \n line ends from whatever an editor saved: byte-order marks, UTF-16, CR, no-break spaces,
/// typographic dashes, code fences, a mail's quoting and the like. Throws InputError for what is not text or is over
/// the size limit.
std::string decode(std::string_view bytes);

/// One line of a file that is not blank once its comment is gone.
struct Line {
  int number = 0;     ///< from 1
  std::string key;    ///< in lower case; empty when the line is not `key: value`, such as a picture's row
  std::string value;  ///< what follows the colon, trimmed
  std::string text;   ///< the whole line without comment or trailing spaces, with its indentation and tabs
};

/// What a `#` takes out of a line. It is kept because a `#` may have been meant as part of a picture or a link.
struct Comment {
  int number = 0;
  std::string text;  ///< all that follows the line's own text: any spaces, the `#` and the rest
};

struct Document {
  std::vector<Line> lines;
  std::vector<Comment> comments = {};

  /// The first line with this key, or null.
  const Line* find(std::string_view key) const;
  /// The line that has this number, or null if it is blank or only a comment.
  const Line* at(int number) const;
  /// The whole line that a comment is in.
  std::string lineWith(const Comment& comment) const;
};

/// Splits decoded text into lines. A title stays in as a line without a key: only a game can tell it from a picture.
Document parseDocument(std::string_view decoded);

}  // namespace kibitzer::text

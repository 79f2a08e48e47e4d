#pragma once

#include <cstddef>
#include <string_view>

namespace kibitzer::text {

/// Takes the first line off the text, and returns it without its line end.
std::string_view takeLine(std::string_view& text);

struct LineLimits {
  int lines = 0;  ///< that are not blank
  size_t kibibytesInLine = 0;
};

/// Throws InputError for decoded text that is past a limit. Every line and every word that is parsed takes many times
/// its bytes, so a limit on the bytes alone does not bound the memory well.
void checkLimits(std::string_view decoded, const LineLimits& limits);

}  // namespace kibitzer::text

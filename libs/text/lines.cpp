#include "text/lines.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/words.h"

namespace kibitzer::text {

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

void checkLimits(std::string_view decoded, const LineLimits& limits) {
  int filled = 0;
  for (int number = 1; !decoded.empty(); ++number) {
    const std::string_view line = takeLine(decoded);
    if (trim(line).empty()) continue;
    if (line.size() > limits.kibibytesInLine << 10) {
      throw InputError(fmt::format("this line is over the limit of {} KiB", limits.kibibytesInLine), number);
    }
    if (++filled > limits.lines) {
      throw InputError(fmt::format("the file is over the limit of {} lines that are not blank", grouped(limits.lines)),
                       number);
    }
  }
}

}  // namespace kibitzer::text

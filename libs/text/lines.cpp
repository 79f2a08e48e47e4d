#include "text/lines.h"

#include <algorithm>

#include <cassert>
#include "text/words.h"

namespace kibitzer::text {

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

void checkLimits(std::string_view decoded, const LineLimits& limits) {
  assert(limits.lines % 1000 == 0);  // the message counts in thousands
  int filled = 0;
  for (int number = 1; !decoded.empty(); ++number) {
    const std::string_view line = takeLine(decoded);
    if (trim(line).empty()) continue;
    if (line.size() > limits.kibibytesInLine << 10) {
      throw InputError(Message("lines.too_long", {{"kibibytes", limits.kibibytesInLine}}), number);
    }
    if (++filled > limits.lines) {
      throw InputError(Message("lines.too_many", {{"thousands", limits.lines / 1000}}), number);
    }
  }
}

}  // namespace kibitzer::text

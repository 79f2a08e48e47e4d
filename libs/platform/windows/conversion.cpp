#include "platform/conversion.h"

#include <charconv>

namespace kibitzer::platform {

std::optional<double> toDouble(const std::string& text) {
  double value = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
  return failure == std::errc() && *end == '\0' ? std::optional(value) : std::nullopt;
}

}  // namespace kibitzer::platform

#include "platform/conversion.h"

#include <clocale>
#include <cstdlib>
#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace kibitzer::platform {

std::optional<double> toDouble(const std::string& text) {
  static const locale_t kPlain = ::newlocale(LC_ALL_MASK, "C", nullptr);
  char* end = nullptr;
  const double value = ::strtod_l(text.c_str(), &end, kPlain);
  if (text.empty() || *end != '\0') return std::nullopt;
  return value;
}

}  // namespace kibitzer::platform

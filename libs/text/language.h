#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

#include "messages/language.h"

namespace kibitzer::text {

/// One message in every language. `{0}`, `{1}` and so on stand for values, as in fmt.
struct Phrase {
  std::string_view english;
  std::string_view indonesian;

  template <class... Values>
  std::string operator()(Language language, const Values&... values) const {
    return fmt::vformat(language == kEnglish ? english : indonesian, fmt::make_format_args(values...));
  }
};

}  // namespace kibitzer::text

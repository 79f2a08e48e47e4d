#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace kibitzer {

/// One of the languages that have a folder in messages/.
struct Language {
  std::string_view code = "en";

  bool operator==(const Language&) const = default;
};

inline constexpr Language kEnglish{};

/// English comes first.
std::vector<Language> languages();

/// The Unicode CLDR category of a whole number, such as "one" or "other".
std::string_view pluralCategory(Language language, int64_t count);

}  // namespace kibitzer

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "messages/language.h"

namespace kibitzer {

struct CatalogueFile {
  Language language;
  std::string_view json;
};

/// The files of messages/ that the engine uses. The build generates this function.
std::span<const CatalogueFile> catalogueFiles();

/// The words of a message, with `{name}` for each argument, in the plural form for `count` if it has such forms.
/// English stands in for a missing translation. Nothing if there is no such code.
std::optional<std::string_view> findPattern(std::string_view code, Language language, int64_t count = 0);

}  // namespace kibitzer

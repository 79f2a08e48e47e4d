#pragma once

#include <optional>
#include <string>

namespace kibitzer::platform {

/// The whole text as std::strtod reads it in the "C" locale, since a program that links the library may have set one
/// with a decimal comma. Emscripten's std::from_chars reads whole numbers only.
std::optional<double> toDouble(const std::string& text);

}  // namespace kibitzer::platform

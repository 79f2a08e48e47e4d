#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kibitzer::platform {

enum class Encoding { Utf16LittleEndian, Utf16BigEndian, Windows1252 };

/// A code unit that means nothing in the encoding becomes U+FFFD.
std::string toUtf8(std::string_view bytes, Encoding encoding);

/// The whole text as std::strtod reads it in the "C" locale, since a program that links the library may have set one
/// with a decimal comma. Emscripten's std::from_chars reads whole numbers only.
std::optional<double> toDouble(const std::string& text);

}  // namespace kibitzer::platform

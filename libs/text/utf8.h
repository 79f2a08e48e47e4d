#pragma once

#include <bit>
#include <string>
#include <string_view>

namespace kibitzer::text {

constexpr char32_t kReplacementCharacter = 0xFFFD;

/// Takes the first character off non-empty text. A byte that is not part of valid UTF-8 is read as Windows-1252.
char32_t takeCharacter(std::string_view& text);
void appendUtf8(std::string& text, char32_t character);
/// Takes an even number of bytes. Half of a surrogate pair that stands alone becomes U+FFFD.
std::string fromUtf16(std::string_view bytes, std::endian order);

constexpr bool isControl(char32_t character) { return character < 0x20 || (character >= 0x7F && character < 0xA0); }

/// Marks that reorder the text around them, with which a name could disguise the rest of its line.
constexpr bool isDirectionMark(char32_t character) {
  return character == 0x200E || character == 0x200F || (character >= 0x202A && character <= 0x202E) ||
         (character >= 0x2066 && character <= 0x2069);
}

}  // namespace kibitzer::text

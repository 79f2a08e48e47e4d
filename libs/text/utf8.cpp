#include "text/utf8.h"

#include <array>
#include <boost/locale/utf.hpp>
#include <cassert>
#include <iterator>

#include "platform/conversion.h"

namespace kibitzer::text {
namespace {

namespace utf = boost::locale::utf;
using Utf8 = utf::utf_traits<char>;

char32_t fromWindows1252(char byte) {
  // Asked once for all bytes beyond ASCII, since a converter is slow to open.
  static const auto kCharacters = [] {
    std::string bytes;
    std::array<char32_t, 0x80> characters{};
    while (bytes.size() < characters.size()) bytes += static_cast<char>(0x80 + bytes.size());
    const std::string text = platform::toUtf8(bytes, platform::Encoding::Windows1252);
    auto next = text.begin();
    for (char32_t& character : characters) character = Utf8::decode(next, text.end());
    return characters;
  }();
  return kCharacters[static_cast<unsigned char>(byte) - 0x80];
}

}  // namespace

char32_t takeCharacter(std::string_view& text) {
  assert(!text.empty());
  const char* next = text.data();
  const utf::code_point character = Utf8::decode(next, text.data() + text.size());
  const char first = text.front();
  const bool valid = character != utf::illegal && character != utf::incomplete;
  text.remove_prefix(valid ? next - text.data() : 1);
  return valid ? character : fromWindows1252(first);
}

void appendUtf8(std::string& text, char32_t character) { Utf8::encode(character, std::back_inserter(text)); }

}  // namespace kibitzer::text

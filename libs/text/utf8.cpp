#include "text/utf8.h"

#include <boost/locale/utf.hpp>
#include <cassert>
#include <cstdint>
#include <iterator>

namespace kibitzer::text {
namespace {

namespace utf = boost::locale::utf;
using Utf8 = utf::utf_traits<char>;

bool isDecoded(utf::code_point character) { return character != utf::illegal && character != utf::incomplete; }

char32_t fromWindows1252(char byte) {
  // Only these 32 differ from the characters of the same number. Five have no meaning.
  constexpr std::u32string_view kFrom0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  static_assert(kFrom0x80.size() == 32);
  const char32_t number = static_cast<unsigned char>(byte);
  return number - 0x80 < kFrom0x80.size() ? kFrom0x80[number - 0x80] : number;
}

}  // namespace

char32_t takeCharacter(std::string_view& text) {
  assert(!text.empty());
  const char* next = text.data();
  const utf::code_point character = Utf8::decode(next, text.data() + text.size());
  const char first = text.front();
  const bool valid = isDecoded(character);
  text.remove_prefix(valid ? next - text.data() : 1);
  return valid ? character : fromWindows1252(first);
}

void appendUtf8(std::string& text, char32_t character) { Utf8::encode(character, std::back_inserter(text)); }

std::string fromUtf16(std::string_view bytes, std::endian order) {
  assert(bytes.size() % 2 == 0);
  const size_t high = order == std::endian::big ? 0 : 1;
  std::u16string units;
  for (; !bytes.empty(); bytes.remove_prefix(2))
    units += static_cast<char16_t>(static_cast<uint8_t>(bytes[high]) << 8 | static_cast<uint8_t>(bytes[1 - high]));
  std::string text;
  for (auto next = units.begin(); next != units.end();) {
    const auto first = next;
    const utf::code_point character = utf::utf_traits<char16_t>::decode(next, units.end());
    if (!isDecoded(character)) next = first + 1;
    appendUtf8(text, isDecoded(character) ? character : kReplacementCharacter);
  }
  return text;
}

}  // namespace kibitzer::text

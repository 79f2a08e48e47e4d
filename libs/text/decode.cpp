#include <fmt/core.h>

#include <array>

#include "core/error.h"
#include "text/document.h"
#include "text/quoting.h"
#include "text/utf8.h"

namespace kibitzer::text {
namespace {

void refuseDocuments(std::string_view bytes) {
  constexpr auto kSignatures = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"{\\rtf", "a rich text file"},
      {"%PDF-", "a PDF file"},
      {"PK\x03\x04", "an office document or a zip archive"},
      {"\xD0\xCF\x11\xE0", "an office document"},
  });
  for (const auto& [signature, kind] : kSignatures) {
    if (bytes.starts_with(signature)) throw InputError(fmt::format("this is {}: save the game as plain text", kind));
  }
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
  if (bytes.size() % 2 != 0 && bytes.ends_with('\x1A')) bytes.remove_suffix(1);  // the Ctrl-Z that `copy` appends
  if (bytes.size() % 2 != 0) throw InputError("this UTF-16 file is cut short");
  const auto unit = [&](size_t at) -> char32_t {
    if (at >= bytes.size()) return 0;
    const unsigned first = static_cast<unsigned char>(bytes[at]);
    const unsigned second = static_cast<unsigned char>(bytes[at + 1]);
    return bigEndian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (size_t at = 0; at < bytes.size(); at += 2) {
    if (unit(at) >> 10 == 0xD800 >> 10 && unit(at + 2) >> 10 == 0xDC00 >> 10) {
      appendUtf8(text, 0x10000 + ((unit(at) & 0x3FF) << 10 | (unit(at + 2) & 0x3FF)));
      at += 2;
    } else {
      appendUtf8(text, unit(at) >> 11 == 0xD800 >> 11 ? kReplacementCharacter : unit(at));
    }
  }
  return text;
}

/// UTF-16 as UTF-8, and any other bytes as they are.
std::string withoutUtf16(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return fromUtf16(bytes, false);
  if (bytes.starts_with("\xFE\xFF")) return fromUtf16(bytes, true);
  // Without a mark, UTF-16 shows itself by the zero halves of its first two characters.
  if (bytes.size() >= 4 && bytes.size() % 2 == 0) {
    if (bytes[1] == 0 && bytes[3] == 0) return fromUtf16(bytes, false);
    if (bytes[0] == 0 && bytes[2] == 0) return fromUtf16(bytes, true);
  }
  return std::string(bytes);
}

bool among(char32_t character, std::u32string_view set) { return set.find(character) != std::u32string_view::npos; }

/// Appends what the writer meant by a character that an editor or a keyboard may have swapped in.
void appendPlain(std::string& text, char32_t character) {
  constexpr char32_t kFullWidthOffset = 0xFEE0;
  if (character == '\t' || (character >= ' ' && character <= '~')) {
    text += static_cast<char>(character);
  } else if (among(character, U"\n\r\v\x85\u2028\u2029")) {
    text += '\n';
  } else if (among(character, U"\u00A0\u202F\u205F\u3000") || (character >= 0x2000 && character <= 0x200A)) {
    text += ' ';
  } else if (among(character, U"‐‑‒–—―−﹣─")) {
    text += '-';
  } else if (among(character, U"×✕")) {
    text += 'x';
  } else if (among(character, U"¦│")) {
    text += '|';
  } else if (character == U'、') {
    text += ',';
  } else if (among(character, U"\u200C\u200D\uFE0E\uFE0F")) {
    // These shape an emoji or a word of another script, and after ASCII are only invisible.
    if (!text.empty() && static_cast<unsigned char>(text.back()) >= 0x80) appendUtf8(text, character);
  } else if (character == U'…') {
    text += "...";
  } else if (character > ' ' + kFullWidthOffset && character <= '~' + kFullWidthOffset) {
    text += static_cast<char>(character - kFullWidthOffset);
  } else if (!among(character, U"\f\x1A\u00AD\u200B\u2060\uFEFF") && !isDirectionMark(character)) {
    appendUtf8(text, isControl(character) ? kReplacementCharacter : character);
  }
}

std::string plainText(std::string_view typed) {
  if (typed.find('\0') != std::string_view::npos) throw InputError("this is not a text file: save it as plain text");
  // Autocorrection makes "+—+" of a picture's "+--+". Only boxes that are one column wide are drawn so on purpose.
  const bool narrowBoxes = typed.find("+ +") != std::string_view::npos;
  std::string text;
  text.reserve(typed.size());
  while (!typed.empty()) {
    const char32_t character = takeCharacter(typed);
    if (character == '\r' && typed.starts_with('\n')) continue;
    if (!narrowBoxes && character == U'—' && text.ends_with('+') && typed.starts_with('+')) text += '-';
    appendPlain(text, character);
  }
  return text;
}

}  // namespace

std::string decode(std::string_view bytes) {
  if (bytes.size() > kMaxInputBytes) {
    throw InputError(fmt::format("the file is over the limit of {} MiB", kMaxInputBytes >> 20));
  }
  refuseDocuments(bytes);
  return withoutQuotingAndFences(plainText(withoutUtf16(bytes)));
}

}  // namespace kibitzer::text

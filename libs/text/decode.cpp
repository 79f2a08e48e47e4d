
#include <array>
#include <cctype>
#include <optional>

#include "core/error.h"
#include "text/document.h"
#include "text/quoting.h"
#include "text/utf8.h"

namespace kibitzer::text {
namespace {

void refuseDocuments(std::string_view bytes) {
  constexpr auto kSignatures = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"{\\rtf", "bytes.rich_text"},
      {"%PDF-", "bytes.pdf"},
      {"PK\x03\x04", "bytes.zip"},
      {"\xD0\xCF\x11\xE0", "bytes.office_document"},
  });
  for (const auto& [signature, code] : kSignatures) {
    if (bytes.starts_with(signature)) throw InputError(Message(code));
  }
}

std::optional<std::endian> utf16ByteOrder(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return std::endian::little;
  if (bytes.starts_with("\xFE\xFF")) return std::endian::big;
  // Without a mark, UTF-16 shows itself by the zero halves of its first two characters.
  if (bytes.size() < 4 || bytes.size() % 2 != 0) return std::nullopt;
  if (bytes[1] == 0 && bytes[3] == 0) return std::endian::little;
  if (bytes[0] == 0 && bytes[2] == 0) return std::endian::big;
  return std::nullopt;
}

/// UTF-16 as UTF-8, and any other bytes as they are.
std::string withoutUtf16(std::string_view bytes) {
  const std::optional<std::endian> order = utf16ByteOrder(bytes);
  if (!order) return std::string(bytes);
  if (bytes.size() % 2 != 0 && bytes.ends_with('\x1A')) bytes.remove_suffix(1);  // the Ctrl-Z that `copy` appends
  if (bytes.size() % 2 != 0) throw InputError(Message("bytes.utf16_cut_short"));
  return fromUtf16(bytes, *order);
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

/// An em dash between two equal symbols is part of a drawing, and only its reader can tell how many hyphens it stands
/// for.
bool joinsEqualSymbols(std::string_view before, std::string_view after) {
  return !after.empty() && std::ispunct(static_cast<unsigned char>(after.front())) != 0 && after.front() != '-' &&
         before.ends_with(after.front());
}

std::string plainText(std::string_view typed) {
  if (typed.find('\0') != std::string_view::npos) throw InputError(Message("bytes.not_text"));
  std::string text;
  text.reserve(typed.size());
  while (!typed.empty()) {
    const char32_t character = takeCharacter(typed);
    if (character == '\r' && typed.starts_with('\n')) continue;
    if (character == U'—' && joinsEqualSymbols(text, typed)) {
      appendUtf8(text, character);
    } else {
      appendPlain(text, character);
    }
  }
  return text;
}

}  // namespace

std::string decode(std::string_view bytes) {
  if (bytes.size() > kMaxInputBytes) {
    throw InputError(Message("bytes.too_large", {{"mib", kMaxInputBytes >> 20}}));
  }
  refuseDocuments(bytes);
  return withoutQuotingAndFences(plainText(withoutUtf16(bytes)));
}

}  // namespace kibitzer::text

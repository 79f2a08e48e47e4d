#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/error.h"
#include "text/document.h"
#include "text/utf8.h"
#include "text/words.h"

namespace kibitzer::text {
namespace {

constexpr size_t kNone = std::string_view::npos;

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

std::u32string fromUtf8(std::string_view bytes) {
  std::u32string characters;
  while (!bytes.empty()) characters += takeCharacter(bytes);
  return characters;
}

std::u32string fromUtf16(std::string_view bytes, bool bigEndian) {
  if (bytes.size() % 2 != 0 && bytes.ends_with('\x1A')) bytes.remove_suffix(1);  // the Ctrl-Z that `copy` appends
  if (bytes.size() % 2 != 0) throw InputError("this UTF-16 file is cut short");
  const auto unit = [&](size_t at) -> char32_t {
    if (at >= bytes.size()) return 0;
    const unsigned first = static_cast<unsigned char>(bytes[at]);
    const unsigned second = static_cast<unsigned char>(bytes[at + 1]);
    return bigEndian ? first << 8 | second : second << 8 | first;
  };
  std::u32string characters;
  for (size_t at = 0; at < bytes.size(); at += 2) {
    if (unit(at) >> 10 == 0xD800 >> 10 && unit(at + 2) >> 10 == 0xDC00 >> 10) {
      characters += static_cast<char32_t>(0x10000 + ((unit(at) & 0x3FF) << 10 | (unit(at + 2) & 0x3FF)));
      at += 2;
    } else {
      characters += unit(at) >> 11 == 0xD800 >> 11 ? kReplacementCharacter : unit(at);
    }
  }
  return characters;
}

std::u32string charactersOf(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return fromUtf16(bytes, false);
  if (bytes.starts_with("\xFE\xFF")) return fromUtf16(bytes, true);
  // Without a mark, UTF-16 shows itself by the zero halves of its first two characters.
  if (bytes.size() >= 4 && bytes.size() % 2 == 0) {
    if (bytes[1] == 0 && bytes[3] == 0) return fromUtf16(bytes, false);
    if (bytes[0] == 0 && bytes[2] == 0) return fromUtf16(bytes, true);
  }
  return fromUtf8(bytes);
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

std::string plainText(std::u32string_view characters) {
  // Autocorrection makes "+—+" of a picture's "+--+". Only boxes that are one column wide are drawn so on purpose.
  const bool narrowBoxes = characters.find(U"+ +") != kNone;
  std::string text;
  for (size_t at = 0; at < characters.size(); ++at) {
    if (characters.substr(at).starts_with(U"\r\n")) continue;
    appendPlain(text, characters[at]);
    if (!narrowBoxes && characters.substr(at).starts_with(U"+—+")) text += '-';
  }
  return text;
}

using Lines = std::vector<std::string_view>;

/// With the empty ones, so that every line keeps its number.
Lines linesOf(std::string_view text) {
  Lines lines;
  for (size_t start = 0; start <= text.size(); start += lines.back().size() + 1) {
    lines.push_back(text.substr(start, text.find('\n', start) - start));
  }
  return lines;
}

bool isQuoted(std::string_view line) {
  const size_t first = line.find_first_not_of(" \t");
  return first != kNone && line[first] == '>';
}

/// The marks of quoting that a line starts with, such as "> > ".
std::string_view quoteMarks(std::string_view line) { return line.substr(0, line.find_first_not_of("> \t")); }

/// Whether it is `key: value`, under any quoting.
bool hasValue(std::string_view line) {
  const Document document = parseDocument(line.substr(quoteMarks(line).size()));
  return !document.lines.empty() && !document.lines.front().value.empty();
}

/// Undoes the quoting of a mail or a chat. A '>' also marks a row of a Cascadia board, so it counts as quoting only
/// if it stands before every `key: value`, and before every line from the first that has one to the last.
void unquote(Lines& lines) {
  const auto keyed = std::ranges::find_if(lines, hasValue);
  const auto isUnquotedKey = [](std::string_view line) { return !isQuoted(line) && hasValue(line); };
  if (keyed == lines.end() || std::any_of(keyed, lines.end(), isUnquotedKey)) return;
  const std::span quoted(std::ranges::find_if(lines, isQuoted),
                         std::find_if(lines.rbegin(), lines.rend(), isQuoted).base());
  if (!std::ranges::all_of(quoted, [&](std::string_view line) { return isQuoted(line) || trim(line).empty(); })) return;

  const std::string_view marks = quoteMarks(*keyed);
  const auto depth = std::ranges::count(marks, '>');
  for (std::string_view& line : quoted) {
    for (auto left = depth; left > 0 && isQuoted(line); --left) line.remove_prefix(line.find('>') + 1);
    if (marks.ends_with(' ') && line.starts_with(' ')) line.remove_prefix(1);
  }
}

/// Without the fence of a Markdown code block, which a chat also allows on the block's first and last lines.
std::string_view unfenced(std::string_view line) {
  const std::string_view bare = trim(line);
  if (bare.starts_with("```") || bare.starts_with("~~~")) {
    line = bare.substr(std::min(bare.size(), bare.find_first_not_of(bare.front())));
    const bool namesLanguage = lower(trim(line)).find_first_not_of("abcdefghijklmnopqrstuvwxyz") == kNone;
    if (namesLanguage) return "";
  }
  return trim(line).ends_with("```") ? line.substr(0, line.rfind("```")) : line;
}

}  // namespace

std::string decode(std::string_view bytes) {
  if (bytes.size() > kMaxInputBytes) {
    throw InputError(fmt::format("the file is over the limit of {} MiB", kMaxInputBytes >> 20));
  }
  refuseDocuments(bytes);
  const std::u32string characters = charactersOf(bytes);
  if (among(0, characters)) throw InputError("this is not a text file: save it as plain text");
  const std::string plain = plainText(characters);
  Lines lines = linesOf(plain);
  unquote(lines);
  std::string text;
  for (const std::string_view line : lines) text.append(unfenced(line)).push_back('\n');
  text.pop_back();
  return text;
}

}  // namespace kibitzer::text

#include "text/quoting.h"

#include <algorithm>
#include <array>

#include "text/lines.h"
#include "text/words.h"

namespace kibitzer::text {
namespace {

bool isQuoted(std::string_view line) { return trim(line).starts_with('>'); }

/// The marks of quoting that a line starts with, such as "> > ".
std::string_view quoteMarks(std::string_view line) { return line.substr(0, line.find_first_not_of("> \t")); }

/// Whether it is `key: value`, under any quoting.
bool hasValue(std::string_view line) {
  if (line.find(':') == std::string_view::npos) return false;
  const Document document = parseDocument(line.substr(quoteMarks(line).size()));
  return !document.lines.empty() && !document.lines.front().value.empty();
}

/// The marks that quote the text, if any do. A '>' may also be part of a game's notation, so it counts as quoting only
/// if it stands before every `key: value`, and before every line from the first that has one to the last.
std::string_view quotingOf(std::string_view text) {
  std::string_view marks;
  bool begun = false;
  bool ended = false;
  int indentedBelow = 0;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = takeLine(text);
    if (trim(line).empty()) continue;
    if (isQuoted(line)) {
      if (ended) return "";
      begun = true;
      if (marks.empty() && hasValue(line)) marks = quoteMarks(line);
    } else if (hasValue(line)) {
      return "";
    } else if (begun && !ended) {
      ended = true;
      if (!quoteMarks(line).empty() && !trim(line).starts_with('#')) indentedBelow = number;
    }
  }
  // The '>' above an indented line may be notation, and taking it away would put the two out of line.
  if (!marks.empty() && indentedBelow != 0) {
    throw InputError(Message("lines.partly_quoted"), indentedBelow);
  }
  return marks;
}

std::string_view unquoted(std::string_view line, ptrdiff_t depth, bool spaced) {
  if (depth == 0 || !isQuoted(line)) return line;
  for (; depth > 0; --depth) {
    const size_t first = line.find_first_not_of(" \t");
    if (first == std::string_view::npos || line[first] != '>') break;
    line.remove_prefix(first + 1);
  }
  return line.substr(spaced && line.starts_with(' ') ? 1 : 0);
}

/// Whether the word after a fence says what the block holds. Other short words stay, since they may be notation.
bool namesLanguage(std::string_view word) {
  constexpr auto kShortNames = std::to_array<std::string_view>({"txt", "md", "yml", "ini", "sh"});
  if (word.size() <= 3) return std::ranges::count(kShortNames, word) > 0;
  return std::ranges::all_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
}

/// Without the fence of a Markdown code block, which a chat also allows on the block's first and last lines.
std::string_view unfenced(std::string_view line) {
  const std::string_view bare = trim(line);
  if (bare.starts_with("```") || bare.starts_with("~~~")) {
    line = bare.substr(std::min(bare.size(), bare.find_first_not_of(bare.front())));
    if (namesLanguage(lower(trim(line)))) return "";
  }
  return trim(line).ends_with("```") ? line.substr(0, line.rfind("```")) : line;
}

}  // namespace

// The text is shortened where it lies, since decoding may already have tripled the size of the file.
std::string withoutQuotingAndFences(std::string text) {
  const std::string_view marks = quotingOf(text);
  const ptrdiff_t depth = std::ranges::count(marks, '>');
  const bool spaced = marks.ends_with(' ');
  const bool endsLine = text.ends_with('\n');
  size_t kept = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = unfenced(unquoted(takeLine(rest), depth, spaced));
    std::string::traits_type::move(text.data() + kept, line.data(), line.size());
    kept += line.size();
    if (!rest.empty() || endsLine) text[kept++] = '\n';
  }
  text.resize(kept);
  return text;
}

}  // namespace kibitzer::text

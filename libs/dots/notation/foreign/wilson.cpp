
#include <algorithm>
#include <optional>

#include "dots/notation/foreign/foreign.h"
#include "dots/notation/notation.h"
#include "dots/notation/picture_reader.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

/// A penalty, perhaps memory and disk, and perhaps who is to move.
struct WilsonHeader {
  int64_t penalty = 0;
  std::string turn;
};

std::optional<WilsonHeader> wilsonHeaderIn(std::span<const text::Line> lines) {
  std::vector<std::string_view> words;
  for (const text::Line& line : lines) {
    for (const std::string_view word : text::split(line.text, kSeparators)) words.push_back(word);
  }
  WilsonHeader header;
  if (words.size() > 1 && (text::lower(words.back()) == "a" || text::lower(words.back()) == "b")) {
    header.turn = words.back();
    words.pop_back();
  }
  const auto isNumber = [](std::string_view word) {
    return word.find_first_not_of("0123456789.") == std::string::npos;
  };
  if (words.empty() || words.size() > 3 || !std::all_of(words.begin() + 1, words.end(), isNumber)) return std::nullopt;
  // A penalty is never positive, so such a number is a title.
  header.penalty = text::toInteger(words.front()).value_or(1);
  return header.penalty <= 0 ? std::optional(header) : std::nullopt;
}

}  // namespace

void translateWilson(text::Document& document) {
  std::vector<text::Line>& lines = document.lines;
  const auto picture = std::ranges::find_if(lines, isRowOfDots);
  if (picture == lines.end()) return;
  // Titles may stand above the numbers, of which each may have a line to itself.
  for (auto first = picture - std::min<ptrdiff_t>(4, picture - lines.begin()); first != picture; ++first) {
    const auto header = wilsonHeaderIn({first, picture});
    if (!header) continue;
    if (header->penalty != 0) {
      throw InputError(Message("dots_foreign.wilson_penalty", {{"penalty", header->penalty}}), first->number);
    }
    // Without the letter, the picture has to settle who moves, as one of our own does.
    if (!header->turn.empty()) {
      *first = keyLine(first->number, "turn", header->turn);
      ++first;
    }
    lines.erase(first, picture);
    return;
  }
}

}  // namespace kibitzer::dots

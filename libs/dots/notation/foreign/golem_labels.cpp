// A board that is printed in Little Golem's notation has a letter for each dot and each box, and numbers that count
// down to 1 beside the rows of both.

#include <algorithm>

#include "dots/notation/foreign/foreign.h"
#include "dots/notation/midpoints.h"
#include "dots/notation/picture_reader.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

bool areGolemLetters(const text::Line& letters, const text::Line& topRow) {
  return isColumnLabels(letters) && isRowOfDots(topRow) &&
         text::split(letters.text).size() + 1 == 2 * dotColumns(topRow).size();
}

std::optional<int64_t> rowNumberOf(const text::Line& row) { return text::toInteger(text::split(row.text).front()); }

}  // namespace

void translateGolemLabels(text::Document& document) {
  std::vector<text::Line>& lines = document.lines;
  const auto letters = std::ranges::adjacent_find(lines, areGolemLetters);
  if (letters == lines.end()) return;
  auto row = letters + 1;
  const std::optional<int64_t> top = rowNumberOf(*row);
  if (!top) return;
  for (int64_t expected = *top; expected > 0; --expected, ++row) {
    if (row == lines.end() || rowNumberOf(*row) != expected)
      throw InputError(Message("dots_foreign.golem_row_missing", {{"row", expected}}), (row - 1)->number);
    const std::string_view label = text::split(row->text).front();
    row->text.replace(row->text.find(label), label.size(), label.size(), ' ');
  }
  const int first = letters->number;
  lines.erase(letters);
  std::erase_if(lines, [](const text::Line& line) { return text::trim(line.text).empty(); });
  addDefaultKey(document, first, "notation", nameOf(Notation::Golem));
}

}  // namespace kibitzer::dots

#include "cascadia/notation/drawn.h"

#include <array>
#include <map>

#include "text/words.h"

namespace kibitzer::cascadia {
namespace {

constexpr std::string_view kWalls = "|*";
constexpr size_t kNowhere = std::string_view::npos;

/// Column numbers by where they stand in their line.
using Ruler = std::map<size_t, int>;

std::optional<int> labelOf(std::string_view word) {
  const std::optional<int64_t> value = text::toInteger(word);
  if (!value || *value < -kMaxCellNumber || *value > kMaxCellNumber) return std::nullopt;
  return static_cast<int>(*value);
}

/// A hex's lower line, such as "beh [B]" or "beh=B", as it would be typed: "(beh)B".
std::string typedAnimals(std::string_view lower) {
  std::string typed = "(";
  for (const char letter : lower.substr(0, lower.find_first_of("[=*<"))) {
    if (animalOf(letter)) typed += letter;
  }
  typed += ')';
  if (const size_t mark = lower.find_first_of("[="); mark != kNowhere) typed += lower.substr(mark + 1, 1);
  return typed;
}

void readHex(const text::Line& upper, std::string_view lower, std::string_view terrains, int row, const Ruler& ruler,
             TypedBoard& board) {
  const size_t start = terrains.data() - upper.text.data();
  const size_t left = upper.text.find_last_of(kWalls, start);
  const size_t right = upper.text.find_first_of(kWalls, start + terrains.size());
  const auto column = ruler.upper_bound(left);
  if (column == ruler.end() || column->first >= right || right >= lower.size() ||
      kWalls.find(lower[right]) == kNowhere) {
    throw InputError(
        "the hexes of this row do not line up with the line below and the column numbers: keep the "
        "spaces as they were printed",
        upper.number);
  }
  if (upper.text[left] == '*' && upper.text[right] == '*') return;
  const std::string word = std::string(terrains) + typedAnimals(lower.substr(left + 1, right - left - 1));
  board.add({readLaidTile(word, upper.number), {row, column->second}, upper.number});
}

}  // namespace

bool isRuler(std::string_view text) {
  const std::vector<std::string_view> words = text::split(text);
  return !words.empty() && text::lower(words[0]) == kRulerWord;
}

TypedBoard readDrawnBoard(const Lines& lines) {
  std::array<Ruler, 2> rulers;  // of the plain rows, and of the shifted ones
  TypedBoard board;
  for (size_t index = 0; index < lines.size(); ++index) {
    const text::Line& line = *lines[index];
    const std::vector<std::string_view> words = text::split(line.text);
    const bool shifted = words.size() > 1 && words[1] == ">";
    Ruler& ruler = rulers[shifted ? 1 : 0];
    if (isRuler(line.text)) {
      for (const std::string_view word : words) {
        if (const std::optional<int> column = labelOf(word)) ruler[word.data() - line.text.data()] = *column;
      }
    } else if (const std::optional<int> row = words.empty() ? std::nullopt : labelOf(words[0])) {
      board.names.oddRowsShifted = shifted == ((*row & 1) != 0);
      const std::string_view lower = index + 1 < lines.size() ? lines[index + 1]->text : std::string_view();
      for (const std::string_view word : words) {
        if (word.find_first_not_of("|*<>-0123456789") != kNowhere) readHex(line, lower, word, *row, ruler, board);
      }
    }
  }
  return board;
}

}  // namespace kibitzer::cascadia

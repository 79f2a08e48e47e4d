// KSquares and Dabble both save "width,height" and then one "(x, y) - (x, y)" for each line, but mean other things by
// it. KSquares counts boxes, and names a line's two dots from 0. Dabble counts dots, and names the two boxes that a
// line parts from 1, with 0 for the outside.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include "dots/notation/foreign/foreign.h"
#include "dots/notation/notation.h"
#include "text/values.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

constexpr std::array<std::string_view, 2> kDblPrograms{"ksquares", "dabble"};

/// The numbers of a line that is `shape` with a number for each 0, and any spaces; none if it is not.
std::vector<int> numbersIn(const text::Line& line, std::string_view shape) {
  std::string_view rest = line.text;
  const std::vector<int> numbers = takeNumbers(rest, shape);
  return rest.empty() ? numbers : std::vector<int>{};
}

/// Two points, by the upper or left one.
struct DblPair {
  int x = 0;
  int y = 0;
  bool sideBySide = false;
  bool neighbours = false;
};

std::optional<DblPair> dblPairIn(const text::Line& line) {
  const std::vector<int> numbers = numbersIn(line, "(0,0)-(0,0)");
  if (numbers.empty()) return std::nullopt;
  return DblPair{std::min(numbers[0], numbers[2]), std::min(numbers[1], numbers[3]), numbers[1] == numbers[3],
                 std::abs(numbers[0] - numbers[2]) + std::abs(numbers[1] - numbers[3]) == 1};
}

bool isDblMove(const text::Line& line) { return dblPairIn(line).has_value(); }
bool isDblSize(const text::Line& line) { return !numbersIn(line, "0,0").empty(); }

/// Every file of Dabble's is also a game of KSquares on a larger board. Only a line along that board's edge, which in
/// Dabble would part the outside from the outside, tells them apart. Few games go long without such a line.
bool isFromDabble(const text::Document& document, const text::Line& size, const Grid& stated,
                  Translation& translation) {
  if (const text::Line* from = document.find("from")) return text::readChoice(*from, kDblPrograms) == 1;
  for (const text::Line& line : document.lines) {
    const std::optional<DblPair> pair = dblPairIn(line);
    if (!pair) continue;
    if (pair->sideBySide ? pair->y == 0 || pair->y == stated.rows : pair->x == 0 || pair->x == stated.columns)
      return false;
  }
  if (std::ranges::none_of(document.lines, isDblMove))
    throw InputError(Message("dots_foreign.ksquares_or_dabble"), size.number);
  translation.warnings.push_back({Message("dots_foreign.taken_for_dabble"), size.number});
  return true;
}

std::string dblMoveName(const text::Line& line, bool dabble, const Grid& grid) {
  const DblPair pair = *dblPairIn(line);
  // Boxes that lie side by side are parted by a line down.
  const bool across = pair.sideBySide != dabble;
  const int column = pair.x - (dabble && across ? 1 : 0);
  const int row = pair.y - (dabble && !across ? 1 : 0);
  if (!pair.neighbours || std::min(row, column) < 0 || column + (across ? 1 : 0) > grid.columns ||
      row + (across ? 0 : 1) > grid.rows) {
    throw InputError(Message("dots_foreign.no_such_line", {{"text", text::excerpt(text::trim(line.text))},
                                                           {"program", dabble ? "Dabble" : "KSquares"},
                                                           {"columns", grid.columns},
                                                           {"rows", grid.rows}}),
                     line.number);
  }
  const int dot = grid.dotAt(row, column);
  return lineName(grid, across ? Line::rightOf(dot) : Line::below(dot));
}

}  // namespace

bool hasDblGame(const text::Document& document) {
  return std::ranges::any_of(document.lines, isDblMove) ||
         (!document.lines.empty() && isDblSize(document.lines.back()));
}

void translateDbl(text::Document& document, Translation& translation) {
  std::vector<text::Line>& lines = document.lines;
  const auto size = std::ranges::find_if(lines, isDblSize);
  const auto firstMove = std::ranges::find_if(lines, isDblMove);
  if (firstMove < size) {
    throw InputError(Message("dots_foreign.no_size"), firstMove->number);
  }
  if (size == lines.end()) return;
  const std::vector<int> sides = numbersIn(*size, "0,0");
  const bool dabble = isFromDabble(document, *size, {sides[1], sides[0]}, translation);
  const Grid grid{sides[1] - (dabble ? 1 : 0), sides[0] - (dabble ? 1 : 0)};
  if (std::min(grid.rows, grid.columns) < 1 || std::max(grid.rows, grid.columns) > kMaxSide) {
    throw InputError(Message("dots_foreign.size_limit", {{"most", kMaxSide}}), size->number);
  }
  *size = keyLine(size->number, "size", sizeName(grid));
  for (text::Line& line : lines) {
    if (isDblMove(line)) line = keyLine(line.number, "moves", dblMoveName(line, dabble, grid));
  }
  // A second `from` stays, and is refused.
  if (const auto from = std::ranges::find(lines, "from", &text::Line::key); from != lines.end()) lines.erase(from);
}

}  // namespace kibitzer::dots

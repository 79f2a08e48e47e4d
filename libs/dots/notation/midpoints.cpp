#include "dots/notation/midpoints.h"

#include <algorithm>

#include "dots/notation/notation.h"
#include "text/values.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

/// Of a point that is counted in half boxes from the top left dot.
std::string pointName(const Grid& grid, int x, int y) {
  return static_cast<char>('a' + x) + std::to_string(2 * grid.rows + 1 - y);
}

/// The letter and the number at the front, or nothing.
std::string_view pointAtFront(std::string_view text) {
  const size_t end = std::min(text.size(), text.find_first_not_of("0123456789", 1));
  if (end < 2) return {};
  const char letter = text::lower(text.substr(0, 1)).front();
  return letter >= 'a' && letter <= 'z' ? text.substr(0, end) : std::string_view();
}

}  // namespace

Notation readNotation(const text::Line& key, const Grid& grid) {
  const auto notation = static_cast<Notation>(text::readChoice(key, kNotationNames));
  if (notation == Notation::Dots || grid.columns <= kMostGolemColumns) return notation;
  throw InputError(Message("dots_foreign.golem_too_wide", {{"most", kMostGolemColumns}, {"columns", grid.columns}}),
                   key.number);
}

std::string lineName(const Grid& grid, Line line, Notation notation) {
  if (notation == Notation::Dots) return lineName(grid, line);
  const int down = line.vertical() ? 1 : 0;
  return pointName(grid, 2 * grid.columnOf(line.dot()) + 1 - down, 2 * grid.rowOf(line.dot()) + down);
}

std::string boxName(const Grid& grid, int box, Notation notation) {
  if (notation == Notation::Dots) return dotName(grid, box);
  return pointName(grid, 2 * grid.columnOf(box) + 1, 2 * grid.rowOf(box) + 1);
}

bool startsWithMidpoint(std::string_view text) {
  skipSeparators(text);
  const std::string_view point = pointAtFront(text);
  return !point.empty() && !text::trim(text.substr(point.size())).starts_with('-');
}

Line takeMidpoint(const Board& board, std::string_view& text) {
  const Grid& grid = board.grid();
  const std::string_view point = pointAtFront(text);
  if (point.empty()) {
    throw InputError(Message("dots_foreign.golem_unreadable",
                             {{"text", text::excerpt(text.substr(0, text.find_first_of(kSeparators)))}}));
  }
  const std::string typed = text::excerpt(point);
  const int x = text::lower(point).front() - 'a';
  const int64_t y = 2 * grid.rows + 1 - text::toInteger(point.substr(1)).value_or(0);
  if (x > 2 * grid.columns || y < 0 || y > 2 * grid.rows) {
    throw InputError(
        Message("dots_foreign.golem_off_board", {{"text", typed}, {"last", pointName(grid, 2 * grid.columns, 0)}}));
  }
  if (x % 2 == y % 2) throw InputError(Message("dots_foreign.golem_not_a_line", {{"text", typed}}));
  const int dot = grid.dotAt(static_cast<int>(y) / 2, x / 2);
  const Line line = x % 2 == 1 ? Line::rightOf(dot) : Line::below(dot);
  if (!board.isOpen(line)) throw InputError(Message("dots_foreign.golem_already_drawn", {{"text", typed}}));
  text.remove_prefix(point.size());
  return line;
}

Line readLine(const Board& board, std::string_view text, Notation notation) {
  if (notation == Notation::Dots || startsWithLine(text)) return readLine(board, text);
  skipSeparators(text);
  const Line line = takeMidpoint(board, text);
  if (skipSeparators(text)) throw InputError(Message("dots_move.left_over", {{"text", text::excerpt(text)}}));
  return line;
}

}  // namespace kibitzer::dots

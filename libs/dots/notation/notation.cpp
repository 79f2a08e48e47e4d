#include "dots/notation/notation.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "core/error.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

struct TypedDot {
  int row;
  int column;
  std::string_view spelling;
};

void skip(std::string_view& text, std::string_view characters) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(characters)));
}

std::optional<TypedDot> takeDot(std::string_view& text) {
  if (text.empty()) return std::nullopt;
  const int column = (text[0] | ('a' ^ 'A')) - 'a';
  const size_t end = std::min(text.size(), text.find_first_not_of("0123456789", 1));
  if (column < 0 || column > 'z' - 'a' || end == 1) return std::nullopt;
  constexpr int64_t kFarOff = 1000;
  const int64_t number = std::min(text::toInteger(text.substr(1, end - 1)).value_or(kFarOff), kFarOff);
  const TypedDot dot{static_cast<int>(number) - 1, column, text.substr(0, end)};
  text.remove_prefix(end);
  return dot;
}

std::optional<std::array<TypedDot, 2>> takeDots(std::string_view& text) {
  const auto from = takeDot(text);
  skip(text, " \t-");
  const auto to = takeDot(text);
  if (!from || !to) return std::nullopt;
  return std::array{*from, *to};
}

}  // namespace

std::string dotName(const Grid& grid, int dot) {
  return static_cast<char>('a' + grid.columnOf(dot)) + std::to_string(grid.rowOf(dot) + 1);
}

std::string lineName(const Grid& grid, Line line) {
  return dotName(grid, line.dot()) + '-' + dotName(grid, grid.farDot(line));
}

std::string sizeName(const Grid& grid) { return fmt::format("{}x{}", grid.rows, grid.columns); }

Grid readSize(std::string_view text) {
  const std::string size = text::lower(text);
  const size_t cross = size.find('x');
  const auto number = [](std::string_view part) { return text::toInteger(text::trim(part)); };
  const auto rows = number(std::string_view(size).substr(0, cross));
  const auto columns = cross == std::string::npos ? std::nullopt : number(std::string_view(size).substr(cross + 1));
  if (!rows || !columns) {
    throw InputError(Message("dots_file.not_a_size", {{"text", text::excerpt(text)}, {"most", kMaxSide}}));
  }
  if (std::min(*rows, *columns) < 1 || std::max(*rows, *columns) > kMaxSide) {
    throw InputError(Message("dots_file.size_limit", {{"text", text::excerpt(text)}, {"most", kMaxSide}}));
  }
  return {static_cast<int>(*rows), static_cast<int>(*columns)};
}

bool startsWithLine(std::string_view text) {
  skipSeparators(text);
  takeMoveNumber(text);
  return skipSeparators(text) && takeDots(text);
}

bool skipSeparators(std::string_view& text) {
  skip(text, kSeparators);
  return !text.empty();
}

std::optional<int64_t> takeMoveNumber(std::string_view& text) {
  const size_t end = text.find_first_not_of("0123456789");
  if (end == std::string_view::npos || (text[end] != '.' && text[end] != ')')) return std::nullopt;
  const std::optional<int64_t> number = text::toInteger(text.substr(0, end));
  if (number) text.remove_prefix(end + 1);
  return number;
}

Line takeLine(const Board& board, std::string_view& text) {
  const Grid& grid = board.grid();
  const std::string_view start = text;
  const auto dots = takeDots(text);
  if (!dots || (!text.empty() && kSeparators.find(text[0]) == std::string_view::npos)) {
    throw InputError(
        Message("dots_move.unreadable", {{"text", text::excerpt(start.substr(0, start.find_first_of(kSeparators)))}}));
  }
  const std::string_view typed = start.substr(0, start.size() - text.size());
  for (const TypedDot& dot : *dots) {
    if (dot.row >= 0 && dot.row <= grid.rows && dot.column <= grid.columns) continue;
    throw InputError(Message("dots_move.off_board", {{"text", text::excerpt(typed)},
                                                     {"dot", text::excerpt(dot.spelling)},
                                                     {"size", sizeName(grid)},
                                                     {"last_dot", dotName(grid, grid.dots() - 1)}}));
  }
  const auto [from, to] = *dots;
  if (std::abs(from.row - to.row) + std::abs(from.column - to.column) != 1) {
    throw InputError(Message("dots_move.not_neighbours", {{"text", text::excerpt(typed)}}));
  }
  const int dot = grid.dotAt(std::min(from.row, to.row), std::min(from.column, to.column));
  const Line line = from.row == to.row ? Line::rightOf(dot) : Line::below(dot);
  if (!board.isOpen(line)) {
    throw InputError(
        Message(board.over() ? "dots_move.game_over" : "dots_move.already_drawn", {{"line", lineName(grid, line)}}));
  }
  return line;
}

Line readLine(const Board& board, std::string_view text) {
  if (!skipSeparators(text)) throw InputError(Message("dots_move.missing"));
  const Line line = takeLine(board, text);
  if (skipSeparators(text)) {
    throw InputError(Message("dots_move.left_over", {{"text", text::excerpt(text)}}));
  }
  return line;
}

std::vector<std::string> lineNames(const Grid& grid, std::span<const Line> lines) {
  std::vector<std::string> names;
  for (const Line line : lines) names.push_back(lineName(grid, line));
  return names;
}

std::vector<Line> readLines(const Board& board, std::span<const std::string> names) {
  std::vector<Line> lines;
  for (const std::string& name : names) lines.push_back(readLine(board, name));
  return lines;
}

}  // namespace kibitzer::dots

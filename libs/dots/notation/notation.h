#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dots/rules/board.h"

// The names of dots, lines, boxes and sizes. The readers throw InputError without a line number.
namespace kibitzer::dots {

/// What may stand between two lines.
constexpr std::string_view kSeparators = " \t,;";

std::string dotName(const Grid& grid, int dot);
/// "a1-b1", with the upper or left dot first.
std::string lineName(const Grid& grid, Line line);
std::vector<std::string> lineNames(const Grid& grid, std::span<const Line> lines);
/// "2x3".
std::string sizeName(const Grid& grid);
constexpr char playerLetter(int player) { return static_cast<char>('A' + player); }

Grid readSize(std::string_view text);

/// Whether the text starts with two dots, perhaps after a move's number, whatever the board.
bool startsWithLine(std::string_view text);
/// Drops the separators at the front; false when nothing else is left.
bool skipSeparators(std::string_view& text);
/// Takes a move's number, such as "12." or "12)", off the front, if one is there.
std::optional<int64_t> takeMoveNumber(std::string_view& text);
/// Reads an open line of the board from the front of `text`, and drops it there.
Line takeLine(const Board& board, std::string_view& text);
/// Reads text that is one open line of the board.
Line readLine(const Board& board, std::string_view text);
std::vector<Line> readLines(const Board& board, std::span<const std::string> names);

}  // namespace kibitzer::dots

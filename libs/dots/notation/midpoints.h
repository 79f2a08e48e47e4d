#pragma once

#include <array>
#include <string>
#include <string_view>

#include "dots/rules/board.h"
#include "text/document.h"

// Little Golem's notation, which names a line by its midpoint. Dots and boxes have their own letters and numbers too,
// and rows count from the bottom, so b1 is across and a2 is down. The readers throw InputError without a line number.
namespace kibitzer::dots {

enum class Notation { Dots, Golem };
constexpr std::array<std::string_view, 2> kNotationNames{"dots", "golem"};
constexpr std::string_view nameOf(Notation notation) { return kNotationNames[static_cast<size_t>(notation)]; }

/// A wider board would run out of letters.
constexpr int kMostGolemColumns = 12;

/// The value of `notation:`, which must suit the board. Throws InputError with the line.
Notation readNotation(const text::Line& key, const Grid& grid);

/// "a1-b1", or "b11".
std::string lineName(const Grid& grid, Line line, Notation notation);
/// A box's top left dot, or its middle.
std::string boxName(const Grid& grid, int box, Notation notation);

/// Whether the text starts with a letter and a number that no hyphen joins to a second dot.
bool startsWithMidpoint(std::string_view text);
/// Reads an open line from the front of `text`, and drops it there. The next may follow without a separator.
Line takeMidpoint(const Board& board, std::string_view& text);
/// Reads text that is one open line. Two dots are read in either notation, since bots always name lines so.
Line readLine(const Board& board, std::string_view text, Notation notation);

}  // namespace kibitzer::dots

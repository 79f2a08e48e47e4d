#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dots/rules/board.h"
#include "text/document.h"

namespace kibitzer::dots {

/// A row with one plain character for each column of the screen: + for any dot, and - or | for any line.
/// Autocorrection makes "+—+" of "+--+", so that counts as four columns unless the boxes are one column wide.
std::string plainRow(std::string_view text, bool narrowBoxes = false);
/// The columns of the screen in which a line has dots.
std::vector<size_t> dotColumns(const text::Line& line);

/// Whether a line is two or more dots with only lines and gaps between them, perhaps after a row number.
bool isRowOfDots(const text::Line& line);
/// Whether a line is the letters above a labelled board.
bool isColumnLabels(const text::Line& line);
/// Whether a line holds nothing but what can stand between two rows of dots.
bool isRowOfBoxes(const text::Line& line);

/// Reads the rows of a picture, of which there must be at least one. Throws InputError with the line.
Board readPicture(std::span<const text::Line* const> rows, int players);

}  // namespace kibitzer::dots

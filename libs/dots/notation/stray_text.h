#pragma once

#include <span>
#include <vector>

#include "core/error.h"
#include "text/document.h"

// Titles and comments are not read, so nothing that could be part of the position may pass for one.
namespace kibitzer::dots {

/// The error for a line that is no key, move or row of the picture. It offers # only for plain words.
InputError strayLine(const text::Line& line);

/// What the rest of a file gives.
struct Given {
  bool size = false;
  bool players = false;
  bool turn = false;
  bool picture = false;
  bool moves = false;
};

/// Throws InputError for a title that is not words, or that says what the rest of the file leaves to a default. Warns
/// of one that may.
std::vector<Warning> checkTitles(std::span<const text::Line* const> titles, const Given& given);

/// Throws InputError for a # that seems to stand for a dot or a line of the picture, or to number a move.
/// `columns` is that of `size:`, or 0.
void checkComments(const text::Document& document, std::span<const text::Line* const> picture, int columns);

}  // namespace kibitzer::dots

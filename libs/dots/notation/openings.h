#pragma once

#include <string>
#include <vector>

#include "dots/notation/record.h"
#include "text/document.h"

namespace kibitzer::dots {

/// The moves of each opening in a file of Little Golem's records, or with a list of moves in each row. They are played
/// from the start of `game`, and in its notation. Throws InputError with the line.
std::vector<std::vector<std::string>> readOpenings(const text::Document& file, const Record& game);

}  // namespace kibitzer::dots

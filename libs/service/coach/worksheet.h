#pragma once

#include <span>
#include <string>

#include "service/coach/puzzles.h"

namespace kibitzer::service {

constexpr std::string_view kWorksheetMark = "<!-- worksheet -->\n";
constexpr size_t kMostOnAWorksheet = 100;

/// A page to print: the puzzles, and on a new sheet their key.
std::string worksheet(std::span<const CheckedPuzzle> puzzles, const Effort& effort, Language language);

}  // namespace kibitzer::service

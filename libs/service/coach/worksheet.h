#pragma once

#include <span>
#include <string>

#include "service/coach/puzzles.h"

namespace kibitzer::service {

constexpr std::string_view kWorksheetMark = "<!-- worksheet -->\n";
constexpr size_t kMostOnAWorksheet = 100;

/// A page to print: the puzzles, and on a new sheet their key.
std::string worksheet(std::span<const CheckedPuzzle> puzzles, const Effort& effort, Language language);

/// The position with any move and places marked, as SVG that needs `symbolsHtml`, or else as text.
std::string boardHtml(const Position& position, std::string_view move, const Places& places,
                      std::string_view description);
/// The symbols of a game's diagrams.
std::string symbolsHtml(const Game& game);

}  // namespace kibitzer::service

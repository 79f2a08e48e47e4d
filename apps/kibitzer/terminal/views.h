#pragma once

#include <string>

#include "render/style.h"
#include "service/advise.h"

// Results as people read them.
namespace kibitzer::cli {

/// "3", "at least 3", "97.4 ± 0.2".
std::string valueText(const RatedMove& move);
std::string_view kindText(ValueKind kind);
/// "1 position", "18,211 positions".
std::string positionsText(uint64_t count);
/// The board with a move, or none, marked and a reason's places tinted.
std::string tintedPicture(const Position& position, const render::Style& style, std::string_view markedMove,
                          const Places& places);
/// The play that a move's reason tells of, and the board at its end with the long chains tinted. Empty if there is
/// none.
std::string continuationText(const Position& position, std::string_view move, const Reason& reason,
                             const render::Style& style);
/// The board with its long chains tinted, and what the game says of them. Throws InputError in a game without chains.
std::string chainsText(const Position& position, const render::Style& style);
render::Paint paintOf(Grade grade);
/// The levels, with their ratings.
std::string levelsText(const Coach& coach, Language language, const render::Style& style);
/// The sheet, and who won or why that is not settled.
std::string scoreText(const service::GameFile& file, const render::Style& style);
/// The board above its sheet.
std::string boardAndScoreText(const service::GameFile& file, const render::Style& style);
/// A menu's options by number, in as many columns as fit.
std::string optionsText(const Menu& menu, const render::Style& style);

/// A table whose first row is the headings, with one column of words.
std::string tableText(std::span<const std::vector<std::string>> rows, size_t wordsColumn, const render::Style& style);
/// Prose in indented lines that fit the terminal, or 80 columns if that is less.
std::string paragraph(std::string_view prose, int indent = 0);
/// Whole lines, each painted by itself.
std::string dimmed(std::string_view lines, const render::Style& style);

}  // namespace kibitzer::cli

// OpenSpiel draws a state with box-drawing characters, and names an action "P1(h,row,column)" or "P2(v,row,column)" by
// its player and its upper or left dot, counted from 0.

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "dots/notation/foreign/foreign.h"
#include "dots/notation/notation.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

/// What Python puts around the actions of a list.
constexpr std::string_view kListMarks = "[]'\"";

bool isTopOfBoard(const text::Line& line) {
  const std::string_view row = text::trim(line.text);
  return row.starts_with("┌╴ ╶") || row.starts_with("┌---┬") || row == "┌---┐";
}

/// Its drawn lines were already decoded as - and |.
void redrawWithOurGlyphs(std::string& row) {
  constexpr std::array<std::string_view, 9> kDots{"┌", "┬", "┐", "├", "┼", "┤", "└", "┴", "┘"};
  const auto replaceAll = [&](std::string_view glyph, std::string_view ours) {
    for (size_t at = row.find(glyph); at != std::string::npos; at = row.find(glyph, at))
      row.replace(at, glyph.size(), ours);
  };
  for (const std::string_view dot : kDots) replaceAll(dot, "+");
  replaceAll("╴ ╶", "   ");
}

/// The actions that a line lists, without the marks of a list; empty if it does not start with one.
std::string actionsIn(const text::Line& line) {
  if (!line.key.empty() && line.key != "moves") return "";
  std::string actions = line.key.empty() ? line.text : line.value;
  std::ranges::replace_if(actions, [](char c) { return kListMarks.find(c) != std::string_view::npos; }, ' ');
  std::string_view first = actions;
  skipSeparators(first);
  takeMoveNumber(first);
  return startsWithOpenSpielAction(first) ? actions : "";
}

bool namesGame(const text::Line& line) { return text::trim(line.text).starts_with("dots_and_boxes("); }

/// From "dots_and_boxes(num_rows=2,num_cols=3)".
std::string sizeInGameName(std::string_view name) {
  const auto parameter = [&](std::string_view key) {
    constexpr std::string_view kOpenSpielDefault = "2";
    const std::vector<std::string_view> words = text::split(name, "(), =");
    const auto found = std::ranges::find(words, key);
    return words.end() - found < 2 ? kOpenSpielDefault : found[1];
  };
  return fmt::format("{}x{}", parameter("num_rows"), parameter("num_cols"));
}

}  // namespace

bool startsWithOpenSpielAction(std::string_view text) { return !takeNumbers(text, "p0(").empty(); }

Line takeOpenSpielAction(const Board& board, std::string_view& text) {
  const size_t bracket = text.find(')');
  const std::string_view typed = bracket == std::string_view::npos ? text : text.substr(0, bracket + 1);
  for (const bool vertical : {false, true}) {
    const std::vector<int> numbers = takeNumbers(text, vertical ? "p0(v,0,0)" : "p0(h,0,0)");
    if (!numbers.empty()) return checkedLine(board, numbers[0] - 1, numbers[1], numbers[2], vertical, typed);
  }
  throw InputError(Message("dots_foreign.open_spiel_unreadable", {{"text", text::excerpt(typed)}}));
}

bool hasOpenSpielGame(const text::Document& document) {
  return std::ranges::any_of(document.lines, [](const text::Line& line) {
    return isTopOfBoard(line) || namesGame(line) || !actionsIn(line).empty();
  });
}

void translateOpenSpiel(text::Document& document, Translation& translation) {
  if (!hasOpenSpielGame(document)) return;
  const bool hasBoard = std::ranges::any_of(document.lines, isTopOfBoard);
  translation.firstPlayerBegan = hasBoard;
  for (text::Line& line : document.lines) {
    if (namesGame(line)) {
      line = keyLine(line.number, "size", sizeInGameName(line.text));
    } else if (const std::string actions = actionsIn(line); !actions.empty()) {
      line = keyLine(line.number, "moves", actions);
    } else {
      redrawWithOurGlyphs(line.text);
    }
  }
  // Our default size is not OpenSpiel's, and the actions of a small board are legal on any larger one.
  if (!hasBoard && document.find("size") == nullptr)
    throw InputError(Message("dots_foreign.open_spiel_no_size"), document.find("moves")->number);
}

}  // namespace kibitzer::dots

#include "dots/notation/foreign/foreign.h"

#include <algorithm>

#include "dots/notation/notation.h"
#include "text/words.h"

namespace kibitzer::dots {

bool isForeign(const text::Document& document) {
  return hasGolemRecord(document) || bareGolemLinkIn(document) != nullptr || hasDblGame(document) ||
         hasOpenSpielGame(document) || hasContestRecord(document) || hasNumberedMoves(document);
}

Translation translateForeign(text::Document& document) {
  Translation translation;
  translateContest(document, translation);
  translateGolem(document);
  translateGolemLabels(document);
  translateOpenSpiel(document, translation);
  translateWilson(document);  // before .dbl, since its header "0,64" could pass for the size of such a file
  translateDbl(document, translation);
  translateNumberedMoves(document, translation);
  if (const text::Line* link = bareGolemLinkIn(document))
    throw InputError(Message("dots_foreign.golem_link"), link->number);
  return translation;
}

void addDefaultKey(text::Document& document, int number, const std::string& key, std::string_view value) {
  if (document.find(key) != nullptr) return;
  document.lines.insert(std::ranges::upper_bound(document.lines, number, {}, &text::Line::number),
                        keyLine(number, key, std::string(value)));
}

std::map<int, std::string> wholeLines(const text::Document& document) {
  std::map<int, std::string> lines;
  for (const text::Line& line : document.lines) lines[line.number] = line.text;
  for (const text::Comment& comment : document.comments) lines[comment.number] += comment.text;
  return lines;
}

std::vector<int> takeNumbers(std::string_view& text, std::string_view shape) {
  constexpr size_t kMostDigits = 3;
  std::vector<int> numbers;
  std::string_view rest = text;
  for (const char expected : shape) {
    rest = text::trim(rest);
    if (expected != '0') {
      if (text::lower(rest.substr(0, 1)) != std::string(1, expected)) return {};
      rest.remove_prefix(1);
      continue;
    }
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    if (digits.empty() || digits.size() > kMostDigits) return {};
    numbers.push_back(static_cast<int>(*text::toInteger(digits)));
    rest.remove_prefix(digits.size());
  }
  text = rest;
  return numbers;
}

Line checkedLine(const Board& board, int player, int row, int column, bool vertical, std::string_view typed) {
  const Grid& grid = board.grid();
  const std::string text = text::excerpt(typed);
  if (std::min(row, column) < 0 || row + (vertical ? 1 : 0) > grid.rows || column + (vertical ? 0 : 1) > grid.columns)
    throw InputError(Message("dots_foreign.off_board", {{"text", text}, {"size", sizeName(grid)}}));
  const Line line = vertical ? Line::below(grid.dotAt(row, column)) : Line::rightOf(grid.dotAt(row, column));
  if (!board.isOpen(line)) throw InputError(Message("dots_move.already_drawn", {{"line", text}}));
  if (player != board.turn())
    throw InputError(Message("dots_foreign.out_of_turn", {{"text", text}, {"player", board.turn() + 1}}));
  return line;
}

}  // namespace kibitzer::dots

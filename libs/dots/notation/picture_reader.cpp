#include "dots/notation/picture_reader.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <cassert>
#include "core/error.h"
#include "dots/notation/notation.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

constexpr char kMarked = '@';  // an advised line, which is not drawn yet
constexpr char kUnknown = '?';
constexpr size_t kTabWidth = 8;

char plainGlyph(std::string_view glyph) {
  constexpr std::array<std::pair<std::string_view, char>, 4> kFamilies{
      {{"+.oO*●•·", '+'}, {"-_=━─—", '-'}, {"|┃│", '|'}, {"@╍╏", kMarked}}};
  for (const auto& [family, plain] : kFamilies) {
    if (family.find(glyph) != std::string_view::npos) return plain;
  }
  return glyph.size() == 1 ? glyph[0] : kUnknown;
}

InputError tooLarge(const text::Line& line) {
  return InputError(Message("dots_picture.too_large", {{"most", kMaxSide}}), line.number);
}

std::vector<size_t> columnsOfDots(std::string_view plain) {
  std::vector<size_t> columns;
  for (size_t column = 0; column < plain.size(); ++column) {
    if (plain[column] == '+') columns.push_back(column);
  }
  return columns;
}

struct DotRow {
  const text::Line* line;
  std::string plain;
  std::vector<size_t> dots;           ///< their columns on the screen
  const text::Line* boxes = nullptr;  ///< the row below, unless it is blank
};

std::vector<DotRow> groupRows(std::span<const text::Line* const> lines) {
  const auto isWordsBelow = [&](const text::Line& line) {
    return &line == lines.back() && plainRow(line.text).find('|') == std::string::npos;
  };
  const bool narrowBoxes =
      std::ranges::any_of(lines, [](const text::Line* line) { return line->text.find("+ +") != std::string::npos; });
  std::vector<DotRow> rows;
  for (const text::Line* line : lines) {
    if (isRowOfDots(*line)) {
      if (rows.size() > kMaxSide) throw tooLarge(*line);
      const std::string plain = plainRow(line->text, narrowBoxes);
      rows.push_back({line, plain, columnsOfDots(plain)});
    } else if (isColumnLabels(*line) && (rows.empty() || line == lines.back())) {
      continue;
    } else if (rows.empty() || rows.back().boxes != nullptr || !isRowOfBoxes(*line) || isWordsBelow(*line)) {
      throw InputError(Message("dots_picture.stray_row", {{"text", text::excerpt(text::trim(line->text))}}),
                       line->number);
    } else {
      rows.back().boxes = line;
    }
  }
  if (rows.size() < 2 || rows.back().boxes != nullptr) {
    throw InputError(Message("dots_picture.no_bottom_row"), lines.back()->number);
  }
  return rows;
}

/// The row whose columns the rows of boxes must follow. It is the widest, since an editor may turn -- into one dash.
const DotRow& findRuler(const std::vector<DotRow>& rows) {
  const DotRow& first = rows.front();
  if (first.dots.size() > kMaxSide + 1) throw tooLarge(*first.line);
  for (const DotRow& row : rows) {
    if (row.dots.size() != first.dots.size()) {
      throw InputError(
          Message("dots_picture.uneven_rows",
                  {{"dots", row.dots.size()}, {"other_line", first.line->number}, {"other_dots", first.dots.size()}}),
          row.line->number);
    }
    if (row.dots.front() != first.dots.front()) {
      throw InputError(Message("dots_picture.row_out_of_line", {{"other_line", first.line->number}}), row.line->number);
    }
  }
  const DotRow& ruler = *std::ranges::max_element(rows, {}, [](const DotRow& row) { return row.dots.back(); });
  const size_t width = ruler.dots[1] - ruler.dots[0];
  for (size_t dot = 1; dot < ruler.dots.size(); ++dot) {
    if (ruler.dots[dot] - ruler.dots[dot - 1] != width) {
      throw InputError(Message("dots_picture.uneven_spacing"), ruler.line->number);
    }
  }
  return ruler;
}

/// Labels that disagree with the dots show that rows were lost, or that moves would be counted from another corner.
void checkLabels(std::span<const text::Line* const> lines, const std::vector<DotRow>& rows) {
  for (size_t index = 0; index < rows.size(); ++index) {
    for (const std::string_view label : text::split(rows[index].plain, "+- @")) {
      if (text::toInteger(label) == static_cast<int64_t>(index) + 1) continue;
      throw InputError(Message("dots_picture.wrong_row_number", {{"row", index + 1}, {"label", text::excerpt(label)}}),
                       rows[index].line->number);
    }
  }
  for (const text::Line* line : {lines.front(), lines.back()}) {
    if (!isColumnLabels(*line) || text::split(line->text).size() <= rows.front().dots.size()) continue;
    throw InputError(Message("dots_picture.too_many_letters"), line->number);
  }
}

void drawHorizontals(const DotRow& dots, int row, Board& board) {
  for (int column = 0; column < board.grid().columns; ++column) {
    if (dots.plain.find('-', dots.dots[column]) < dots.dots[column + 1]) {
      board.draw(Line::rightOf(board.grid().dotAt(row, column)));
    }
  }
}

void readOwner(char glyph, int box, const text::Line& line, Board& board) {
  const std::string corner = dotName(board.grid(), box);
  const int player = glyph <= '9' ? glyph - '1' : (glyph | ('a' ^ 'A')) - 'a';
  if (player < 0 || player >= board.players()) {
    const bool couldPlay = player >= 0 && player < kMaxPlayers;
    throw InputError(Message(couldPlay ? "dots_picture.owner_beyond_players" : "dots_picture.unknown_owner",
                             {{"letter", glyph},
                              {"box", corner},
                              {"players", board.players()},
                              {"last_letter", playerLetter(board.players() - 1)},
                              {"needed", player + 1}}),
                     line.number);
  }
  if (board.owner(box) != Board::kNobody) {
    throw InputError(Message("dots_picture.two_owners", {{"box", corner}}), line.number);
  }
  board.award(box, player);
}

void readBoxes(const text::Line& line, const DotRow& ruler, int row, Board& board) {
  const std::string plain = plainRow(line.text);
  const size_t left = ruler.dots.front();
  const size_t width = ruler.dots[1] - left;
  for (size_t at = 0; at < plain.size(); ++at) {
    const char glyph = plain[at];
    if (glyph == ' ' || glyph == kMarked) continue;
    if (at < left || at > ruler.dots.back()) {
      throw InputError(Message("dots_picture.outside_board", {{"letter", glyph}}), line.number);
    }
    const int dot = board.grid().dotAt(row, static_cast<int>((at - left) / width));
    if ((glyph == '|') != ((at - left) % width == 0)) {
      throw InputError(Message("dots_picture.out_of_line", {{"letter", glyph}, {"dot", dotName(board.grid(), dot)}}),
                       line.number);
    }
    if (glyph == '|') {
      board.draw(Line::below(dot));
    } else {
      readOwner(glyph, dot, line, board);
    }
  }
}

void checkOwners(const Board& board, int row, int lineNumber) {
  for (int column = 0; column < board.grid().columns; ++column) {
    const int box = board.grid().dotAt(row, column);
    const bool closed = board.openSides(box) == 0;
    if (closed == (board.owner(box) != Board::kNobody)) continue;
    throw InputError(Message(closed ? "dots_picture.no_owner" : "dots_picture.owned_but_open",
                             {{"box", dotName(board.grid(), box)}}),
                     lineNumber);
  }
}

}  // namespace

std::string plainRow(std::string_view text, bool narrowBoxes) {
  std::string row;
  while (!text.empty()) {
    size_t length = 1;
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xc0) == 0x80) ++length;
    if (!narrowBoxes && text.starts_with("—+")) row += '-';
    if (text[0] == '\t') {
      row.append(kTabWidth - row.size() % kTabWidth, ' ');
    } else {
      row += plainGlyph(text.substr(0, length));
    }
    text.remove_prefix(length);
  }
  return row;
}

std::vector<size_t> dotColumns(const text::Line& line) { return columnsOfDots(plainRow(line.text)); }

bool isRowOfDots(const text::Line& line) {
  const std::string row = plainRow(line.text);
  const size_t first = row.find_first_not_of(" 0123456789");
  const size_t last = row.find_last_not_of(" 0123456789");
  if (first == last || row[first] != '+' || row[last] != '+') return false;
  return row.find_first_not_of("+- @", first) > last && row.find("++") == std::string::npos;
}

bool isColumnLabels(const text::Line& line) {
  char expected = 'a';
  for (const char glyph : text::lower(line.text)) {
    if (glyph != ' ' && glyph != '\t' && glyph != expected++) return false;
  }
  return expected > 'b';
}

bool isRowOfBoxes(const text::Line& line) {
  const std::string row = plainRow(line.text);
  const auto isWord = [](char glyph) {
    return (glyph >= '0' && glyph <= '9') || (glyph >= 'a' && glyph <= 'z') || (glyph >= 'A' && glyph <= 'Z');
  };
  return std::ranges::all_of(
      row, [&](char glyph) { return glyph == ' ' || glyph == '|' || glyph == kMarked || isWord(glyph); });
}

Board readPicture(std::span<const text::Line* const> rows, int players) {
  assert(!rows.empty());
  const std::vector<DotRow> dotRows = groupRows(rows);
  const DotRow& ruler = findRuler(dotRows);
  checkLabels(rows, dotRows);
  Board board({static_cast<int>(dotRows.size()) - 1, static_cast<int>(ruler.dots.size()) - 1}, players);
  for (int row = 0; row <= board.grid().rows; ++row) drawHorizontals(dotRows[row], row, board);
  for (int row = 0; row < board.grid().rows; ++row) {
    if (const text::Line* boxes = dotRows[row].boxes) {
      readBoxes(*boxes, ruler, row, board);
      checkOwners(board, row, boxes->number);
    }
  }
  return board;
}

}  // namespace kibitzer::dots

#include "dots/format/foreign.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "dots/format/notation.h"
#include "dots/format/picture_reader.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

constexpr std::string_view kDigits = "0123456789";
/// The doubled grid of a larger board would run out of letters.
constexpr int kMostGolemSide = 12;

text::Line keyLine(int number, const std::string& key, const std::string& value) {
  return {number, key, value, key + ": " + value};
}

bool hasKey(const text::Document& document, std::string_view key) {
  return std::ranges::find(document.lines, key, &text::Line::key) != document.lines.end();
}

/// Takes a letter and its number, such as "h11", off the front of lower-case text; empty if there is none.
std::string_view takeMidpoint(std::string_view& text) {
  const size_t end = std::min(text.size(), text.find_first_not_of(kDigits, 1));
  if (end < 2 || text[0] < 'a' || text[0] > 'z') return {};
  const std::string_view midpoint = text.substr(0, end);
  text.remove_prefix(end);
  return midpoint;
}

bool startsWithMidpoint(std::string_view text) { return skipSeparators(text) && !takeMidpoint(text).empty(); }

/// "5,f3h9..." from a lower-case line that is such a record or holds a link to one.
std::optional<std::string_view> golemRecordIn(std::string_view line) {
  line = text::trim(line);
  const size_t link = line.find("dnb/board#");
  const bool linked = link != std::string_view::npos && !line.starts_with('#');
  if (linked) {
    line.remove_prefix(line.find('#', link) + 1);
    line = line.substr(0, line.find_first_of("#)]>\"'"));
    if (line.ends_with('.')) line.remove_suffix(1);
  } else {
    if (line.starts_with('#')) line.remove_prefix(1);
    line = line.substr(0, line.find('#'));
  }
  const size_t comma = std::min(line.size(), line.find_first_not_of(kDigits));
  if (comma == 0) return std::nullopt;
  if (linked) return line;
  const std::string_view rest = text::trim(line.substr(comma));
  return rest == "," || (rest.starts_with(',') && startsWithMidpoint(rest)) ? std::optional(line) : std::nullopt;
}

/// Plays Little Golem's midpoints, whose rows count from the bottom, and returns them in our notation.
std::string playMidpoints(std::string_view text, Board& board, int lineNumber) {
  const Grid& grid = board.grid();
  std::string moves;
  while (skipSeparators(text)) {
    const std::string_view word = text.substr(0, text.find_first_of(kSeparators));
    const std::string_view midpoint = takeMidpoint(text);
    const auto fault = [&](std::string_view cause) {
      return InputError(fmt::format("move {} of the Little Golem record: {} {}", grid.lines() - board.linesLeft() + 1,
                                    text::quote(midpoint.empty() ? word : midpoint), cause),
                        lineNumber);
    };
    if (midpoint.empty()) throw fault("is not a letter and a number, such as b1");
    const int x = midpoint[0] - 'a';
    const int64_t y = 2 * grid.rows + 1 - text::toInteger(midpoint.substr(1)).value_or(0);
    if (x > 2 * grid.columns || y < 0 || y > 2 * grid.rows) {
      throw fault(fmt::format("is off the board, which runs from a1 to {}{}", static_cast<char>('a' + 2 * grid.columns),
                              2 * grid.rows + 1));
    }
    if (x % 2 == y % 2) throw fault("is a dot or a box; name the middle of a line, such as b1 or a2");
    const int dot = grid.dotAt(static_cast<int>(y) / 2, x / 2);
    const Line line = x % 2 == 1 ? Line::rightOf(dot) : Line::below(dot);
    if (!board.isOpen(line)) throw fault("is already drawn; each line can be drawn only once");
    board.play(line);
    moves += lineName(grid, line) + ' ';
  }
  return moves;
}

void translateGolem(std::string_view decoded, text::Document& document) {
  // In a file with a position of its own, a link is only a title.
  if (hasKey(document, "moves") || hasKey(document, "player") || std::ranges::any_of(document.lines, isRowOfDots))
    return;
  const std::string lowered = text::lower(decoded);
  std::optional<Board> board;
  std::vector<text::Line> translated;
  std::string_view rest = lowered;
  for (int number = 1; !rest.empty(); ++number) {
    std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (const auto record = golemRecordIn(line)) {
      if (board) {
        throw InputError(fmt::format("a Little Golem game already stands on line {}; keep one game in a file",
                                     translated.front().number),
                         number);
      }
      const std::string_view size = record->substr(0, record->find_first_not_of(kDigits));
      const int64_t side = text::toInteger(size).value_or(0);
      if (side < 1 || side > kMostGolemSide) {
        throw InputError(
            fmt::format("the size of a Little Golem record must be 1 to {}, not {}", kMostGolemSide, text::quote(size)),
            number);
      }
      board.emplace(Grid{static_cast<int>(side), static_cast<int>(side)}, 2);
      translated.push_back(keyLine(number, "size", sizeName(board->grid())));
      line = record->substr(size.size());
    } else if (board && startsWithMidpoint(line)) {
      line = line.substr(0, line.find('#'));  // a record that was wrapped
    } else {
      continue;
    }
    if (std::string moves = playMidpoints(line, *board, number); !moves.empty()) {
      translated.push_back(keyLine(number, "moves", moves));
    }
  }
  std::erase_if(document.lines, [&](const text::Line& line) {
    return std::ranges::binary_search(translated, line.number, {}, &text::Line::number);
  });
  document.lines.insert(document.lines.end(), translated.begin(), translated.end());
  std::ranges::stable_sort(document.lines, {}, &text::Line::number);
}

/// A penalty, perhaps memory and disk, and perhaps who is to move.
struct WilsonHeader {
  int64_t penalty = 0;
  std::string turn;
};

std::optional<WilsonHeader> wilsonHeaderIn(std::span<const text::Line> lines) {
  std::vector<std::string_view> words;
  for (const text::Line& line : lines) {
    for (const std::string_view word : text::split(line.text, kSeparators)) words.push_back(word);
  }
  WilsonHeader header;
  if (words.size() > 1 && (text::lower(words.back()) == "a" || text::lower(words.back()) == "b")) {
    header.turn = words.back();
    words.pop_back();
  }
  const auto isNumber = [](std::string_view word) {
    return word.find_first_not_of("0123456789.") == std::string::npos;
  };
  if (words.empty() || words.size() > 3 || !std::all_of(words.begin() + 1, words.end(), isNumber)) return std::nullopt;
  // A penalty is never positive, so such a number is a title.
  header.penalty = text::toInteger(words.front()).value_or(1);
  return header.penalty <= 0 ? std::optional(header) : std::nullopt;
}

/// A double-cross upsets this count, and then the file must say.
std::string turnByCounting(std::span<const text::Line> picture) {
  std::vector<const text::Line*> rows;
  for (const text::Line& line : picture) {
    if (!line.key.empty()) break;
    rows.push_back(&line);
  }
  return readPicture(rows, 2).turnsByCounting() % 2 == 0 ? "A" : "B";
}

void translateWilson(text::Document& document) {
  std::vector<text::Line>& lines = document.lines;
  const auto picture = std::ranges::find_if(lines, isRowOfDots);
  if (picture == lines.end()) return;
  // Titles may stand above the numbers, of which each may have a line to itself.
  for (auto first = picture - std::min<ptrdiff_t>(4, picture - lines.begin()); first != picture; ++first) {
    const auto header = wilsonHeaderIn({first, picture});
    if (!header) continue;
    if (header->penalty != 0) {
      throw InputError(fmt::format("this diagram has a last-move penalty of {}, which is not part of the ordinary "
                                   "game; write 0 to analyse it without",
                                   header->penalty),
                       first->number);
    }
    const bool told = header->turn.empty() && hasKey(document, "turn");
    *first =
        keyLine(first->number, "turn", header->turn.empty() ? turnByCounting({picture, lines.end()}) : header->turn);
    lines.erase(told ? first : first + 1, picture);
    return;
  }
}

}  // namespace

text::Document parseWithForeignFormats(std::string_view decoded) {
  text::Document document = text::parseDocument(decoded);
  translateGolem(decoded, document);
  translateWilson(document);
  return document;
}

}  // namespace kibitzer::dots


#include <algorithm>
#include <map>
#include <optional>

#include "dots/notation/foreign/foreign.h"
#include "dots/notation/notation.h"
#include "dots/notation/picture_reader.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

constexpr std::string_view kDigits = "0123456789";
/// The doubled grid of a larger board would run out of letters.
constexpr int kMostGolemSide = 12;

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
    const auto fault = [&](const Message& cause) {
      return InputError(
          Message("dots_foreign.golem_bad_move", {{"move", grid.lines() - board.linesLeft() + 1},
                                                  {"text", text::excerpt(midpoint.empty() ? word : midpoint)},
                                                  {"cause", cause}}),
          lineNumber);
    };
    if (midpoint.empty()) throw fault(Message("dots_foreign.golem_unreadable"));
    const int x = midpoint[0] - 'a';
    const int64_t y = 2 * grid.rows + 1 - text::toInteger(midpoint.substr(1)).value_or(0);
    if (x > 2 * grid.columns || y < 0 || y > 2 * grid.rows) {
      throw fault(Message("dots_foreign.golem_off_board", {{"last_column", static_cast<char>('a' + 2 * grid.columns)},
                                                           {"last_row", 2 * grid.rows + 1}}));
    }
    if (x % 2 == y % 2) throw fault(Message("dots_foreign.golem_not_a_line"));
    const int dot = grid.dotAt(static_cast<int>(y) / 2, x / 2);
    const Line line = x % 2 == 1 ? Line::rightOf(dot) : Line::below(dot);
    if (!board.isOpen(line)) throw fault(Message("dots_foreign.golem_already_drawn"));
    board.play(line);
    moves += lineName(grid, line) + ' ';
  }
  return moves;
}

/// By their numbers, in lower case and with their comments, since a link holds its record after a #.
std::map<int, std::string> wholeLines(const text::Document& document) {
  std::map<int, std::string> lines;
  for (const text::Line& line : document.lines) lines[line.number] = text::lower(line.text);
  for (const text::Comment& comment : document.comments) lines[comment.number] += text::lower(comment.text);
  return lines;
}

}  // namespace

bool hasGolemRecord(const text::Document& document) {
  // In a file with a position of its own, a link is only a title.
  if (document.find("moves") != nullptr || std::ranges::any_of(document.lines, isRowOfDots)) return false;
  const auto holdsRecord = [](std::string_view line) { return golemRecordIn(text::lower(line)).has_value(); };
  return std::ranges::any_of(document.lines, holdsRecord, &text::Line::text) ||
         std::ranges::any_of(document.comments,
                             [&](const text::Comment& comment) { return holdsRecord(document.lineWith(comment)); });
}

void translateGolem(text::Document& document) {
  if (!hasGolemRecord(document)) return;
  std::optional<Board> board;
  std::vector<text::Line> translated;
  for (const auto& [number, lowered] : wholeLines(document)) {
    std::string_view line = lowered;
    if (const auto record = golemRecordIn(line)) {
      if (board) {
        throw InputError(Message("dots_foreign.golem_second_game", {{"first_line", translated.front().number}}),
                         number);
      }
      const std::string_view size = record->substr(0, record->find_first_not_of(kDigits));
      const int64_t side = text::toInteger(size).value_or(0);
      if (side < 1 || side > kMostGolemSide) {
        throw InputError(Message("dots_foreign.golem_size", {{"most", kMostGolemSide}, {"text", text::excerpt(size)}}),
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

}  // namespace kibitzer::dots

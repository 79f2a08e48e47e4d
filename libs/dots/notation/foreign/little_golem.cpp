#include <algorithm>
#include <optional>

#include "dots/notation/foreign/foreign.h"
#include "dots/notation/midpoints.h"
#include "dots/notation/notation.h"
#include "dots/notation/picture_reader.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

constexpr std::string_view kDigits = "0123456789";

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
    try {
      const Line line = takeMidpoint(board, text);
      board.play(line);
      moves += lineName(grid, line) + ' ';
    } catch (const InputError& error) {
      throw InputError(Message("dots_foreign.golem_bad_move",
                               {{"move", grid.lines() - board.linesLeft() + 1}, {"cause", error.message()}}),
                       lineNumber);
    }
  }
  return moves;
}

/// In a file with a position of its own, a link is only a title.
bool hasOwnPosition(const text::Document& document) {
  return document.find("moves") != nullptr || std::ranges::any_of(document.lines, isRowOfDots);
}

}  // namespace

bool hasGolemRecord(const text::Document& document) {
  if (hasOwnPosition(document)) return false;
  const auto holdsRecord = [](std::string_view line) { return golemRecordIn(text::lower(line)).has_value(); };
  return std::ranges::any_of(document.lines, holdsRecord, &text::Line::text) ||
         std::ranges::any_of(document.comments,
                             [&](const text::Comment& comment) { return holdsRecord(document.lineWith(comment)); });
}

std::vector<text::Document> golemRecordsIn(const text::Document& document) {
  if (!hasGolemRecord(document)) return {};
  // What follows a record and its wrapped rows is the title of the next.
  std::vector<int> lastLines;
  bool inRecord = false;
  for (const auto& [number, line] : wholeLines(document)) {
    if (golemRecordIn(text::lower(line))) {
      lastLines.push_back(number);
      inRecord = true;
    } else if (inRecord && startsWithMidpoint(line)) {
      lastLines.back() = number;
    } else if (document.at(number) != nullptr) {
      inRecord = false;
    }
  }
  std::vector<text::Document> records(lastLines.size());
  const auto recordOf = [&](int number) -> text::Document& {
    return records[std::lower_bound(lastLines.begin(), lastLines.end() - 1, number) - lastLines.begin()];
  };
  for (const text::Line& line : document.lines) recordOf(line.number).lines.push_back(line);
  for (const text::Comment& comment : document.comments) recordOf(comment.number).comments.push_back(comment);
  return records;
}

const text::Line* bareGolemLinkIn(const text::Document& document) {
  if (hasOwnPosition(document) || document.find("size") != nullptr) return nullptr;
  const auto link = std::ranges::find_if(document.lines, [](const text::Line& line) {
    return text::lower(line.text).find("littlegolem.net") != std::string::npos;
  });
  return link == document.lines.end() ? nullptr : &*link;
}

void translateGolem(text::Document& document) {
  if (!hasGolemRecord(document)) return;
  std::optional<Board> board;
  std::vector<text::Line> translated;
  for (const auto& [number, whole] : wholeLines(document)) {
    const std::string lowered = text::lower(whole);
    std::string_view line = lowered;
    if (const auto record = golemRecordIn(line)) {
      if (board) {
        throw InputError(Message("dots_foreign.golem_second_game", {{"first_line", translated.front().number}}),
                         number);
      }
      const std::string_view size = record->substr(0, record->find_first_not_of(kDigits));
      const int64_t side = text::toInteger(size).value_or(0);
      if (side < 1 || side > kMostGolemColumns) {
        throw InputError(
            Message("dots_foreign.golem_size", {{"most", kMostGolemColumns}, {"text", text::excerpt(size)}}), number);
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
  addDefaultKey(document, translated.front().number, "notation", nameOf(Notation::Golem));
}

}  // namespace kibitzer::dots

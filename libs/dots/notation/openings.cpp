#include "dots/notation/openings.h"

#include "dots/notation/foreign/foreign.h"
#include "dots/notation/notation.h"
#include "dots/notation/reader.h"
#include "dots/notation/writer.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

/// The file of a game that starts as `game` does, and has the moves of one row.
text::Document gameOfRow(const text::Line& row, const Record& game) {
  if (!row.key.empty() && row.key != "moves")
    throw InputError(Message("dots_file.opening_with_key", {{"key", text::excerpt(row.key)}}), row.number);
  text::Document document = text::parseDocument(writeRecord(game));
  std::erase_if(document.lines, [](const text::Line& line) { return line.key == "game"; });
  for (text::Line& line : document.lines) line.number = row.number;
  document.lines.push_back(keyLine(row.number, "moves", row.key.empty() ? row.text : row.value));
  return document;
}

std::vector<std::string> openingOf(const text::Document& document, const Record& game) {
  const int number = document.lines.empty() ? document.comments.back().number : document.lines.back().number;
  const Record opening = readRecord(document);
  const Grid& grid = opening.start.grid();
  if (grid != game.start.grid()) {
    throw InputError(
        Message("dots_file.opening_size", {{"size", sizeName(grid)}, {"match_size", sizeName(game.start.grid())}}),
        number);
  }
  if (opening.start != game.start) throw InputError(Message("dots_file.opening_start"), number);
  if (std::ssize(opening.moves) == opening.start.linesLeft())
    throw InputError(Message("dots_file.opening_is_whole_game"), number);
  std::vector<std::string> moves;
  for (const Line line : opening.moves) moves.push_back(lineName(grid, line));
  return moves;
}

}  // namespace

std::vector<std::vector<std::string>> readOpenings(const text::Document& file, const Record& game) {
  std::vector<std::vector<std::string>> openings;
  if (hasGolemRecord(file)) {
    for (const text::Document& record : golemRecordsIn(file)) openings.push_back(openingOf(record, game));
  } else {
    for (const text::Line& row : file.lines) openings.push_back(openingOf(gameOfRow(row, game), game));
  }
  return openings;
}

}  // namespace kibitzer::dots

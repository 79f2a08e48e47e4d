#include "dots/notation/writer.h"

#include <fmt/core.h>

#include <algorithm>

#include "dots/notation/notation.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

std::string filePicture(const Board& board) {
  const Grid& grid = board.grid();
  std::string text;
  for (int row = 0; row <= grid.rows; ++row) {
    std::string dots;
    std::string boxes;
    for (int dot = grid.dotAt(row, 0); dot <= grid.dotAt(row, grid.columns); ++dot) {
      dots += board.isOpen(Line::rightOf(dot)) ? "+  " : "+--";
      boxes += board.isOpen(Line::below(dot)) ? ' ' : '|';
      boxes += {board.owner(dot) == Board::kNobody ? ' ' : playerLetter(board.owner(dot)), ' '};
    }
    text += dots.substr(0, dots.rfind('+') + 1) + '\n';
    if (row < grid.rows) text += boxes.substr(0, boxes.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

}  // namespace

std::string namesValue(std::span<const std::string> names) {
  std::string value;
  for (size_t seat = 0; seat < names.size(); ++seat) {
    std::string name = text::printable(names[seat]);
    std::ranges::replace_if(name, [](char letter) { return letter == ',' || letter == ';' || letter == '#'; }, ' ');
    value += (seat == 0 ? "" : ", ") + (text::trim(name).empty() ? fmt::format("Player {}", seat + 1) : name);
  }
  return value;
}

std::string writeRecord(const Record& record) {
  const Board& start = record.start;
  const Grid& grid = start.grid();
  std::string text = fmt::format("game: dots\nsize: {}\nplayers: {}\n", sizeName(grid), start.players());
  if (!record.names.empty()) text += fmt::format("names: {}\n", namesValue(record.names));
  if (record.namedStart != Start::Empty) text += fmt::format("start: {}\n", nameOf(record.namedStart));
  if (record.notation != Notation::Dots) text += fmt::format("notation: {}\n", nameOf(record.notation));
  const bool pictured = record.namedStart == Start::Empty && start.linesLeft() < grid.lines();
  if (!record.turnUnknown && (pictured || start.turn() != 0)) text += fmt::format("turn: {}\n", start.turn() + 1);
  if (pictured) text += filePicture(start);
  if (record.moves.empty()) return text;
  text += "moves:";
  for (const Line line : record.moves) text += ' ' + lineName(grid, line);
  return text + '\n';
}

std::optional<Message> whyNoGolemRecord(const Record& record) {
  const Board& start = record.start;
  const Grid& grid = start.grid();
  if (grid.rows != grid.columns || grid.columns > kMostGolemColumns)
    return Message("dots_foreign.export_size", {{"most", kMostGolemColumns}, {"size", sizeName(grid)}});
  if (start.players() != 2) return Message("dots_foreign.export_players", {{"players", start.players()}});
  if (start.linesLeft() < grid.lines()) return Message("dots_foreign.export_start");
  return std::nullopt;
}

std::string writeGolemRecord(const Record& record) {
  if (const std::optional<Message> cause = whyNoGolemRecord(record)) throw InputError(*cause);
  const Grid& grid = record.start.grid();
  std::string text = fmt::format("{},", grid.rows);
  for (const Line line : record.moves) text += lineName(grid, line, Notation::Golem);
  return text;
}

}  // namespace kibitzer::dots

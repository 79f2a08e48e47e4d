#include "dots/position.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "dots/display/picture.h"
#include "dots/display/wording.h"
#include "dots/game.h"
#include "dots/notation/notation.h"
#include "dots/notation/writer.h"

namespace kibitzer::dots {

DotsPosition::DotsPosition(Record record, std::vector<Warning> warnings)
    : record_(std::move(record)), board_(record_.start), warnings_(std::move(warnings)) {
  for (const Line line : record_.moves) board_.play(line);
}

const Game& DotsPosition::game() const { return dots::game(); }

std::string DotsPosition::playerName(int seat) const {
  return record_.names.empty() ? fmt::format("Player {}", seat + 1) : record_.names[seat];
}

void DotsPosition::rename(int seat, const std::string& name) {
  std::vector<std::string> names;
  for (int each = 0; each < players(); ++each) names.push_back(each == seat ? name : playerName(each));
  record_.names = std::move(names);
}

ScoreSheet DotsPosition::score() const {
  ScoreSheet sheet;
  sheet.over = over();
  sheet.warnings = warnings_;
  for (int seat = 0; seat < players(); ++seat) {
    PlayerScore& player = sheet.players.emplace_back();
    player.seat = seat;
    player.name = playerName(seat);
    player.total = board_.score(seat);
    if (over() && board_.margin(seat) >= 0) sheet.winners.push_back(seat);
  }
  return sheet;
}

std::vector<std::string> DotsPosition::legalMoves() const {
  std::vector<std::string> moves;
  for (const Line line : board_.openLinesInOrder()) moves.push_back(lineName(board_.grid(), line));
  return moves;
}

void DotsPosition::play(std::string_view move, const Deal& /*deal*/) {
  record_.moves.push_back(readLine(board_, move, notation()));
  board_.play(record_.moves.back());
}

bool DotsPosition::undo() {
  if (record_.moves.empty()) return false;
  board_.undo(record_.moves.back());
  record_.moves.pop_back();
  return true;
}

std::vector<PlayedMove> DotsPosition::history() const {
  std::vector<PlayedMove> played;
  Board board = record_.start;
  for (const Line line : record_.moves) {
    played.push_back({board.turn(), lineName(board.grid(), line)});
    board.play(line);
  }
  return played;
}

std::string DotsPosition::gameText() const { return writeRecord(record_); }

std::string DotsPosition::positionText() const {
  return writeRecord({.start = board_, .moves = {}, .turnUnknown = record_.turnUnknown, .names = record_.names});
}

std::string DotsPosition::shown(std::string_view move) const {
  if (notation() == Notation::Dots || move.empty()) return std::string(move);
  const Board empty(board_.grid(), players());  // on which a line that was played can be read too
  return lineName(board_.grid(), readLine(empty, move), notation());
}

std::optional<std::string_view> DotsPosition::notationHelp() const {
  if (notation() == Notation::Dots) return std::nullopt;
  return "A move is the middle of a line, as on Little Golem: b1 is across, a2 is down.\n"
         "Its letter is at the top of the board and its number at the side.\n"
         "Whoever draws the fourth side of a box owns it, and draws another line.";
}

std::string DotsPosition::picture(const render::Style& style, std::string_view markedMove) const {
  const auto marked = markedMove.empty() ? std::nullopt : std::optional(readLine(board_, markedMove, notation()));
  return labelledBoard(board_, style, marked, {}, turnKnown(), notation());
}

std::string DotsPosition::describe(std::string_view move) const {
  return describeLine(board_, readLine(board_, move, notation()), notation());
}

Menu DotsPosition::menu(const render::Style& style, std::string_view /*moveSoFar*/) const {
  return {"Which line?", picture(style, ""), {}};
}

}  // namespace kibitzer::dots

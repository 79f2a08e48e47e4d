#include "dots/notation/reader.h"

#include <algorithm>

#include "core/error.h"
#include "dots/notation/foreign/foreign.h"
#include "dots/notation/notation.h"
#include "dots/notation/picture_reader.h"
#include "dots/notation/stray_text.h"
#include "dots/notation/turn.h"
#include "text/values.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

/// The lines of a file, sorted by what they say.
struct Parts {
  const text::Line* size = nullptr;
  const text::Line* players = nullptr;
  const text::Line* names = nullptr;
  const text::Line* start = nullptr;
  const text::Line* notation = nullptr;
  const text::Line* turn = nullptr;
  std::vector<const text::Line*> titles;
  std::vector<const text::Line*> picture;
  std::vector<const text::Line*> moves;
};

void setOnce(const text::Line*& part, const text::Line& line) {
  if (part != nullptr) throw text::repeatedKey(line, part->number);
  part = &line;
}

void addKey(const text::Line& line, Parts& parts) {
  if (line.key == "size") {
    setOnce(parts.size, line);
  } else if (line.key == "players") {
    setOnce(parts.players, line);
  } else if (line.key == "names") {
    setOnce(parts.names, line);
  } else if (line.key == "start") {
    setOnce(parts.start, line);
  } else if (line.key == "notation") {
    setOnce(parts.notation, line);
  } else if (line.key == "turn") {
    setOnce(parts.turn, line);
  } else if (line.key == "moves") {
    parts.moves.push_back(&line);
  } else {
    throw text::unknownKey(line, kKeys);
  }
}

/// A key without its colon must not pass for a title, or its default would be used in silence.
void refuseMissingColon(const text::Line& line) {
  const std::string lowered = text::lower(line.text);
  const auto words = text::split(lowered, " \t=");
  if (words.size() < 2 || words[0] == "game" || words[0] == "names" ||
      std::ranges::find(kKeys, words[0]) == kKeys.end())
    return;
  const bool named = std::ranges::count(kStartNames, words[1]) + std::ranges::count(kNotationNames, words[1]) > 0;
  const bool numbered = words[1].find_first_of("0123456789") != std::string_view::npos || words[1].size() == 1;
  if (words[0] == "start" || words[0] == "notation" ? !named : !numbered) return;
  throw InputError(Message("dots_file.no_colon", {{"key", words[0]}}), line.number);
}

bool startsWithMove(std::string_view row) {
  skipSeparators(row);
  takeMoveNumber(row);
  return startsWithMidpoint(row);
}

Parts sortLines(const text::Document& document) {
  Parts parts;
  bool inPicture = false;
  bool inTitle = true;
  const bool namesNotation = document.find("notation") != nullptr;
  for (const text::Line& line : document.lines) {
    if (!line.key.empty()) {
      addKey(line, parts);
      inPicture = false;
    } else if (startsWithLine(line.text) || (namesNotation && !parts.moves.empty() && startsWithMove(line.text))) {
      if (parts.moves.empty()) throw InputError(Message("dots_file.moves_without_key"), line.number);
      parts.moves.push_back(&line);
      inPicture = false;
    } else if (refuseMissingColon(line); inPicture || isRowOfDots(line) || isColumnLabels(line)) {
      if (!inPicture && !parts.picture.empty()) {
        throw InputError(Message("dots_file.second_picture", {{"first_line", parts.picture.front()->number}}),
                         line.number);
      }
      parts.picture.push_back(&line);
      inPicture = true;
    } else if (inTitle) {
      parts.titles.push_back(&line);
      continue;
    } else {
      throw strayLine(line);
    }
    inTitle = false;
  }
  return parts;
}

Given givenBy(const Parts& parts) {
  return {.size = parts.size != nullptr,
          .players = parts.players != nullptr,
          .turn = parts.turn != nullptr,
          .picture = !parts.picture.empty(),
          .moves = std::ranges::any_of(
              parts.moves, [](const text::Line* line) { return line->key.empty() || !line->value.empty(); })};
}

Grid sizeOf(const text::Line& line) {
  try {
    return readSize(line.value);
  } catch (const InputError& error) {
    throw InputError(error.message(), line.number);
  }
}

int turnOf(const text::Line& line, int players) {
  const std::string value = text::lower(line.value);
  if (value.size() == 1 && value[0] >= 'a' && value[0] < 'a' + players) return value[0] - 'a';
  return text::readInteger(line, 1, players) - 1;
}

std::vector<std::string> namesOf(const text::Line& line, int players) {
  std::vector<std::string> names;
  for (const std::string_view name : text::split(line.value, ",;")) {
    if (!text::trim(name).empty()) names.emplace_back(text::trim(name));
  }
  if (std::ssize(names) != players)
    throw InputError(Message("dots_file.names_count", {{"players", players}}), line.number);
  return names;
}

/// All but the moves.
Record startOf(const Parts& parts) {
  const int players =
      parts.players != nullptr ? text::readInteger(*parts.players, kMinPlayers, kMaxPlayers) : kMinPlayers;
  const Grid grid = parts.size != nullptr ? sizeOf(*parts.size) : Grid{};
  Board board = parts.picture.empty() ? Board(grid, players) : readPicture(parts.picture, players);
  if (parts.size != nullptr && board.grid() != grid) {
    throw InputError(
        Message("dots_file.size_differs", {{"size", sizeName(grid)}, {"drawn_size", sizeName(board.grid())}}),
        parts.size->number);
  }
  if (parts.turn != nullptr) board.setTurn(turnOf(*parts.turn, players));
  Record record{board, {}};
  if (parts.names != nullptr) record.names = namesOf(*parts.names, players);
  if (parts.start != nullptr) {
    if (!parts.picture.empty()) throw InputError(Message("dots_file.start_and_picture"), parts.start->number);
    record.namedStart = drawStart(*parts.start, record.start);
  }
  if (parts.notation != nullptr) record.notation = readNotation(*parts.notation, board.grid());
  return record;
}

/// For a picture without `turn:`. Only a score can do without the mover.
void settleTurn(const Parts& parts, const Translation& translation, Purpose purpose, Record& record) {
  Board& board = record.start;
  const bool hasMoves = givenBy(parts).moves;
  const std::optional<int> turn = translation.firstPlayerBegan ? turnIfFirstPlayerBegan(board) : turnFromPicture(board);
  // Whoever lists moves below a picture may call the first to make one A, whatever the picture shows.
  if (turn && (*turn == 0 || !hasMoves || translation.firstPlayerBegan)) return board.setTurn(*turn);
  const Message letters = board.players() == 2
                              ? Message("dots_file.two_letters")
                              : Message("dots_file.letters", {{"last_letter", playerLetter(board.players() - 1)}});
  record.turnUnknown.emplace(
      Message(hasMoves ? "dots_file.first_turn_unknown" : "dots_file.turn_unknown", {{"letters", letters}}),
      parts.picture.front()->number);
  if (purpose == Purpose::Play || hasMoves) throw InputError(*record.turnUnknown);
}

/// A number may count lines or turns. One that is past both shows that moves are missing, or stand in another order.
void checkMoveNumber(int64_t number, const Board& board) {
  if (number <= board.grid().lines() - board.linesLeft() + 1) return;
  throw InputError(Message("dots_move.wrong_number", {{"number", number}}));
}

Line takeMove(const Board& board, std::string_view& text, Notation notation) {
  if (startsWithOpenSpielAction(text)) return takeOpenSpielAction(board, text);
  return notation == Notation::Golem && startsWithMidpoint(text) ? takeMidpoint(board, text) : takeLine(board, text);
}

void readMoves(const Parts& parts, Record& record) {
  Board board = record.start;
  for (const text::Line* line : parts.moves) {
    std::string_view rest = line->key.empty() ? line->text : line->value;
    while (skipSeparators(rest)) {
      try {
        if (const std::optional<int64_t> number = takeMoveNumber(rest)) {
          checkMoveNumber(*number, board);
          continue;
        }
        record.moves.push_back(takeMove(board, rest, record.notation));
      } catch (const InputError& error) {
        throw InputError(Message("dots_file.bad_move", {{"move", record.moves.size() + 1}, {"cause", error.message()}}),
                         line->number);
      }
      board.play(record.moves.back());
    }
  }
}

}  // namespace

Evidence evidenceOfDots(const text::Document& document) {
  bool hasPicture = false;
  int rowsOfStops = 0;
  bool onlyPicture = true;
  for (const text::Line& line : document.lines) {
    if (line.key == "size" || (line.key == "moves" && startsWithLine(line.value))) return Evidence::Certain;
    if (!line.key.empty()) continue;
    if (!isRowOfDots(line)) {
      onlyPicture = onlyPicture && isRowOfBoxes(line);
    } else if (line.text.find_first_not_of(". \t") != std::string::npos) {
      hasPicture = true;
    } else {
      ++rowsOfStops;
    }
  }
  // Rows of nothing but full stops could also be gaps in another game's picture.
  return hasPicture || (rowsOfStops >= 2 && onlyPicture) || isForeign(document) ? Evidence::Picture : Evidence::None;
}

Record readRecord(text::Document document, Purpose purpose, std::vector<Warning>* warnings) {
  const Translation translation = translateForeign(document);
  const Parts parts = sortLines(document);
  checkComments(document, parts.picture, parts.size != nullptr ? sizeOf(*parts.size).columns : 0);
  std::vector<Warning> found = checkTitles(parts.titles, givenBy(parts));
  found.insert(found.end(), translation.warnings.begin(), translation.warnings.end());
  Record record = startOf(parts);
  if (parts.turn == nullptr && !parts.picture.empty()) settleTurn(parts, translation, purpose, record);
  readMoves(parts, record);
  if (warnings != nullptr) *warnings = std::move(found);
  return record;
}

}  // namespace kibitzer::dots

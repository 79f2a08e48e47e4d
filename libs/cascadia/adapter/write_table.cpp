#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cascadia/adapter/requests.h"
#include "cascadia/notation/market.h"
#include "cascadia/notation/quick.h"
#include "cascadia/notation/settings.h"
#include "cascadia/notation/tiles.h"
#include "cascadia/notation/writer.h"
#include "service/protocol/codec.h"
#include "text/words.h"

namespace kibitzer::cascadia {
namespace {

/// Text that stays on its line, and starts no comment, when the file is read.
std::string onOneLine(std::string_view typed) {
  const auto spaced = [](std::string words) {
    std::ranges::replace_if(words, [](unsigned char letter) { return letter < ' ' || letter == '#'; }, ' ');
    return words;
  };
  // Decoding turns other characters into those two kinds.
  return std::string(text::trim(spaced(text::decode("x " + spaced(std::string(typed))).substr(1))));
}

/// The readings are always named, so that a saved table scores the same should a default change.
std::string enteredSettingsText(protocol::Settings settings) {
  for (const ReadingKey& reading : kReadingKeys) {
    if (std::ranges::count(settings, reading.key, &protocol::Settings::value_type::first) == 0)
      settings.emplace_back(reading.key, reading.values.front());
  }
  std::string lines;
  for (const auto& [key, value] : settings) lines += keyLine(key, value);
  return lines;
}

std::string pairText(const wire::Pieces& pair) {
  return pair.tile.value_or("?") + pair.token.value_or(wire::Animal("?"));
}

std::string enteredMarketText(const wire::EnteredTable& table) {
  std::string lines = table.turn ? keyLine("turn", *table.turn) : "";
  if (table.cleared.value_or(false)) lines += keyLine("cleared", "yes");
  if (table.extra.value_or(false)) lines += keyLine("extra", "yes");
  if (table.available) lines += keyLine("available", fmt::format("{}", fmt::join(*table.available, " ")));
  if (table.opening && !table.opening->empty())
    lines += keyLine("opening", fmt::format("{}", fmt::join(*table.opening, " ")));
  std::string slots;
  bool begun = false;
  for (const wire::Pieces& pair : table.market.value_or(std::vector<wire::Pieces>())) {
    slots += ' ' + pairText(pair);
    begun = begun || pair.tile || pair.token;
  }
  if (begun) lines += keyLine("market", slots);
  std::string discarded;
  for (const std::string& piece : table.discarded.value_or(std::vector<std::string>())) discarded += ' ' + piece;
  return discarded.empty() ? lines : lines + keyLine("discarded", discarded);
}

std::vector<PictureCell> pictureCellsOf(const wire::EnteredBoard& board) {
  std::vector<PictureCell> cells;
  for (const auto& [q, r, pieces] : board.tiles.value_or(std::vector<wire::EnteredCell>())) {
    if (board.corridors ? !pieces.token : !pieces.tile) continue;
    const CellName name = CellNames().name({static_cast<int>(q), static_cast<int>(r)});
    std::string word = (board.corridors ? "" : onOneLine(*pieces.tile)) + pieces.token.value_or(wire::Animal());
    if (board.corridors && pieces.figure) word += std::to_string(*pieces.figure);
    if (!board.corridors && pieces.landmark) word += kLandmarkMark + onOneLine(*pieces.landmark);
    cells.push_back({name, word});
  }
  if (cells.empty()) return cells;
  Bounds bounds(cells.front().name);
  for (const PictureCell& cell : cells) bounds.include(cell.name);
  if (std::max(bounds.last.row - bounds.first.row, bounds.last.column - bounds.first.column) >= kMaxPictureSide)
    throw InputError(Message("cascadia_request.board_too_wide", {{"most", kMaxPictureSide}}));
  return cells;
}

std::string enteredBoardText(const wire::EnteredBoard& board, int seat) {
  const std::string name = onOneLine(board.name.value_or(""));
  std::string lines = '\n' + keyLine("player", name.empty() ? Scene().playerName(seat) : name);
  if (board.nature) lines += keyLine("nature", *board.nature);
  if (board.passes > 0) lines += keyLine("passes", *board.passes);
  if (board.secret) lines += keyLine("secret", kAnimalNames[animalOf(board.secret->front()).value()]);
  std::string own;
  for (int slot = kFirstOwnSlot; const wire::Pieces& pair : board.own.value_or(std::vector<wire::Pieces>())) {
    if (pair.tile || pair.token) own += fmt::format(" {} {}", slot, pairText(pair));
    ++slot;
  }
  if (board.own) lines += keyLine("own", own.empty() ? "none" : own);
  std::string taken;
  for (const auto& [card, figure] : board.taken.value_or(std::vector<wire::TakenCard>()))
    taken += ' ' + card + (figure ? ' ' + std::to_string(*figure) : "");
  if (!taken.empty()) lines += keyLine("taken", taken);
  const std::vector<PictureCell> cells = pictureCellsOf(board);
  if (board.corridors) {
    for (const auto& [terrain, size] : *board.corridors) lines += keyLine(terrain, size);
    lines += keyLine("tokens", board.tokenCount == std::ssize(cells) ? std::to_string(cells.size()) : "");
  }
  return lines + pictureText(cells, {}, board.corridors.has_value());
}

std::string tableText(const wire::EnteredTable& table) {
  checkSeatCount("boards", table.boards.size());
  std::string file = "game: cascadia\n" + enteredSettingsText(table.settings.value_or(protocol::Settings())) +
                     enteredMarketText(table);
  for (int seat = 0; seat < std::ssize(table.boards); ++seat) file += enteredBoardText(table.boards[seat], seat);
  return file;
}

/// A token's figure answers the question of its card, and means nothing under another.
void dropOutdatedFigures(wire::EnteredBoard& board, const service::Settings& before, const service::Settings& now) {
  const auto rulesOf = [](const service::Settings& settings) {
    return readSettings(text::parseDocument(enteredSettingsText({settings})), std::nullopt).rules;
  };
  const Rules was = rulesOf(before);
  const Rules is = rulesOf(now);
  if (!board.tiles) return;
  for (auto& [q, r, pieces] : *board.tiles) {
    const std::optional<Animal> animal = pieces.token ? animalOf(pieces.token->front()) : std::nullopt;
    if (animal && questionFor(was, *animal) != questionFor(is, *animal)) pieces.figure.reset();
  }
}

}  // namespace

std::string keyLine(std::string_view key, std::string_view value) {
  return fmt::format("{}:{}{}\n", onOneLine(key), value.empty() ? "" : " ", onOneLine(value));
}

std::string keyLine(std::string_view key, int value) { return keyLine(key, std::to_string(value)); }

std::string sharedTableText(const service::Settings& settings, std::span<const service::EnteredSeat> seats) {
  wire::EnteredTable table{};
  table.settings.emplace(protocol::Settings{settings});
  for (const auto& [name, entered, enteredUnder] : seats) {
    wire::EnteredBoard& board = table.boards.emplace_back();
    if (entered) protocol::readRaw(*entered, "board", protocol::valueOf(board));
    if (entered && enteredUnder != settings) dropOutdatedFigures(board, enteredUnder, settings);
    board.name = name;
  }
  // A file needs some board, so until there is one it has a blank quick score.
  const auto isEntered = [](const wire::EnteredBoard& board) {
    return board.corridors || !pictureCellsOf(board).empty();
  };
  if (!seats.empty() && std::ranges::none_of(table.boards, isEntered)) table.boards.front().corridors.emplace();
  return tableText(table);
}

wire::WrittenTable answerWriteTable(const wire::WriteTableRequest& request,
                                    const service::RequestContext& /*context*/) {
  return {tableText(request.table)};
}

}  // namespace kibitzer::cascadia

#include "service/game_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <utility>

#include "service/bots.h"
#include "service/games.h"
#include "text/lines.h"
#include "text/values.h"
#include "text/words.h"

namespace kibitzer::service {
namespace {

/// The longest game has 1,300 moves, which take 11 KiB on one line.
constexpr text::LineLimits kGameFileLimits{.lines = 10'000, .kibibytesInLine = 32};

/// The cause of a forfeit that a player chose.
constexpr std::string_view kResigned = "resigned";

std::optional<text::Line> takeKey(text::Document& document, std::string_view key) {
  std::optional<text::Line> found;
  for (const text::Line& line : document.lines) {
    if (line.key != key) continue;
    if (found) throw text::repeatedKey(line, found->number);
    found = line;
  }
  if (found) std::erase_if(document.lines, [&](const text::Line& line) { return line.key == key; });
  return found;
}

/// Spaces or commas part the seats, but a comma also parts the options of one.
std::vector<std::string> seatWords(std::string_view value) {
  std::vector<std::string> words;
  for (const std::string_view piece : text::split(value, " \t,")) {
    if (words.empty() || piece.find('=') >= piece.find(':')) {
      words.emplace_back(piece);
    } else {
      words.back() += fmt::format("{}{}", words.back().ends_with(':') ? "" : ":", piece);
    }
  }
  return words;
}

std::vector<std::string> readSeats(const text::Line& line, int players) {
  std::vector<std::string> seats;
  for (const std::string& word : seatWords(line.value)) {
    try {
      const BotSpec spec = BotSpec::parse(text::lower(word));
      if (spec.name.empty() || spec.name.find('=') != std::string::npos)
        throw InputError(Message("seats.not_a_seat", {{"text", text::excerpt(word)}}));
      if (!spec.command.empty() || spec.thinking.model) {
        throw InputError(Message("seats.command_or_model"));
      }
      seats.push_back(spec.spelled());
    } catch (const InputError& error) {
      throw InputError(error.message(), line.number);
    }
  }
  if (std::ssize(seats) == players) return seats;
  throw InputError(Message("seats.wrong_count",
                           {{"named", seats.size()}, {"players", Message("count.players", {{"count", players}})}}),
                   line.number);
}

Deal readDeal(const text::Line& line) try {
  return {OptionText{text::quote(line.key), line.value}.seed()};
} catch (const InputError& error) {
  throw InputError(error.message(), line.number);
}

Forfeit readForfeit(text::Line line, int players) {
  const size_t gap = std::min(line.value.find_first_of(" \t"), line.value.size());
  const std::string cause(text::trim(std::string_view(line.value).substr(gap)));
  line.value.resize(gap);
  return {text::readInteger(line, 1, players) - 1, cause};
}

/// "2 after 14, 3 after 20"
std::vector<Resignation> readResignations(const text::Line& line, const Position& position) {
  const auto number = [&](std::string_view word, int least, int most) {
    return text::readInteger({line.number, line.key, std::string(word), line.text}, least, most);
  };
  std::vector<Resignation> resignations;
  for (const std::string_view entry : text::split(line.value, ",")) {
    const std::vector<std::string_view> words = text::split(entry);
    if (words.size() != 3 || text::lower(words[1]) != "after")
      throw InputError(Message("resignation.malformed"), line.number);
    const int seat = number(words[0], 1, position.players()) - 1;
    if (std::ranges::count(resignations, seat, &Resignation::seat) > 0)
      throw InputError(Message("resignation.repeated", {{"seat", seat + 1}}), line.number);
    const int earliest = resignations.empty() ? 0 : resignations.back().ply;
    resignations.push_back({seat, number(words[2], earliest, static_cast<int>(position.history().size()))});
  }
  if (!resignations.empty() && position.players() - std::ssize(resignations) < 2) {
    throw InputError(Message("resignation.too_few_left", {{"seat", resignations.back().seat + 1}}), line.number);
  }
  return resignations;
}

/// The best of the players who did not resign.
std::vector<int> winnersAmongTheRest(const GameFile& file, const ScoreSheet& sheet) {
  std::vector<int> winners;
  std::pair top{INT_MIN, 0};
  for (const PlayerScore& player : sheet.players) {
    const std::pair standing{player.total, player.tieBreak};
    if (file.hasResigned(player.seat) || standing < top) continue;
    if (standing > top) winners.clear();
    top = standing;
    winners.push_back(player.seat);
  }
  return winners;
}

/// A title such as "Game night: round 2" looks like a key. It is taken for a title only on top of the file, where
/// the game knows no key like it, and even then with a warning, since it may be a setting that was misnamed.
bool startsWithTitleLikeKey(const Game& game, const text::Document& document, int gameLine) {
  if (document.lines.empty()) return false;
  const text::Line& first = document.lines.front();
  const bool wordy = first.key.find(' ') != std::string::npos || findGame(first.key) != nullptr || first.key == "title";
  if (!wordy || (gameLine != 0 && first.number > gameLine)) return false;
  // Words such as "board size" are a setting wherever they stand, unless they are those of "Game night".
  return first.key.starts_with("game ") || !text::unknownKey(first, game.fileKeys()).resemblesKnown();
}

/// A `#` typed for a gap, or left before a row, takes part of a board away. Names the first comment that may have.
std::optional<Warning> commentedRow(const Game& game, const text::Document& document) {
  const auto isRow = [&](int number) { return document.at(number) != nullptr && document.at(number)->key.empty(); };
  for (const auto& [number, comment] : document.comments) {
    const bool alone = document.at(number) == nullptr;
    if (!isRow(number) && !(alone && (isRow(number - 1) || isRow(number + 1)))) continue;
    std::string row = comment.substr(comment.find('#') + 1);
    if (row.find_first_of("0123456789") == 0) continue;  // "#2", or the end of a link
    std::ranges::replace(row, '#', ' ');
    if (game.evidenceIn({.lines = {{.number = number, .key = {}, .value = {}, .text = row}}}) == Evidence::None)
      continue;
    return Warning{Message("file.commented_row", {{"text", text::excerpt(text::trim(comment))}}), number};
  }
  return std::nullopt;
}

/// Leaves one record of a file that lists several: the one that is chosen, or else the first, with a warning.
void keepOneRecord(const Game& game, std::optional<int> chosen, text::Document& document, GameFile& file) {
  const std::optional<text::Line> key = takeKey(document, "record");
  std::vector<text::Document> records = game.recordsIn(document);
  const int count = std::max(1, static_cast<int>(records.size()));
  if (key && !chosen) chosen = text::readInteger(*key, 1, count);
  if (chosen > count) throw InputError(Message("file.no_such_record", {{"record", *chosen}, {"count", count}}));
  if (records.empty()) return;
  document = std::move(records[chosen.value_or(1) - 1]);
  if (chosen) return;
  file.unchosenRecords = count;
  file.ownWarnings.push_back({Message("file.several_records", {{"records", count}})});
}

}  // namespace

bool isStandIn(const std::vector<Resignation>& resignations, int seat, int ply) {
  return std::ranges::any_of(resignations,
                             [&](const Resignation& left) { return left.seat == seat && left.ply <= ply; });
}

text::Document documentOf(std::string_view bytes) {
  const std::string decoded = text::decode(bytes);
  text::checkLimits(decoded, kGameFileLimits);
  return text::parseDocument(decoded);
}

std::vector<Warning> GameFile::warnings() const {
  std::vector<Warning> all = ownWarnings;
  for (Warning& warning : position->warnings()) all.push_back(std::move(warning));
  return all;
}

ScoreSheet GameFile::score() const {
  ScoreSheet sheet = position->score();
  sheet.warnings.insert(sheet.warnings.begin(), ownWarnings.begin(), ownWarnings.end());
  if (!resignations.empty() && !sheet.winners.empty()) sheet.winners = winnersAmongTheRest(*this, sheet);
  if (!forfeit) return sheet;
  sheet.over = true;
  sheet.winners.clear();
  for (int seat = 0; seat < position->players(); ++seat) {
    if (seat != forfeit->seat && !hasResigned(seat)) sheet.winners.push_back(seat);
  }
  return sheet;
}

std::string GameFile::text() const {
  std::string common;
  for (const std::string& seat : seats) common += (common.empty() ? "seats: " : " ") + seat;
  if (!common.empty()) common += '\n';
  if (deal) common += fmt::format("deal: {}\n", deal->seed);
  std::string resigned;
  for (const auto& [seat, ply] : resignations)
    resigned += fmt::format("{} {} after {}", resigned.empty() ? "resigned:" : ",", seat + 1, ply);
  if (!resigned.empty()) common += resigned + '\n';
  if (forfeit) {
    std::string cause = text::printable(forfeit->cause);
    std::replace(cause.begin(), cause.end(), '#', ' ');
    common += fmt::format("forfeit: {} {}\n", forfeit->seat + 1, cause);
  }
  std::string whole = position->gameText();
  return whole.insert(whole.find('\n') + 1, common);
}

void GameFile::setSeats(const std::vector<std::string>& names) {
  text::Line line;
  for (const std::string& typed : names) {
    const std::string name = text::decode(typed);
    if (name.find_first_of(" \t\n#") != std::string::npos)
      throw OptionText{"'seats'", name}.mustBe(Message("wanted.seats"));
    line.value += name + ' ';
  }
  seats = readSeats(line, position->players());
}

bool GameFile::keepsAllOf(std::string_view bytes) const {
  const std::string written = text();
  for (std::string_view rest = written; !rest.empty() && !bytes.empty();) {
    std::string_view unmatched = bytes;
    if (text::takeLine(unmatched) == text::takeLine(rest)) bytes = unmatched;
  }
  return bytes.empty();
}

bool GameFile::hasResigned(int seat) const { return std::ranges::count(resignations, seat, &Resignation::seat) > 0; }

void GameFile::resign(int seat) {
  if (hasResigned(seat)) throw InputError(Message("resignation.already", {{"seat", seat + 1}}));
  if (position->players() - std::ssize(resignations) > 2) {
    resignations.push_back({seat, static_cast<int>(position->history().size())});
  } else {
    forfeit = {seat, std::string(kResigned)};
  }
}

bool GameFile::undo() {
  if (std::exchange(forfeit, std::nullopt)) return true;
  if (resignations.empty() || resignations.back().ply < std::ssize(position->history())) return position->undo();
  resignations.pop_back();
  return true;
}

void GameFile::rewindToBefore(const OptionText& number) {
  const int64_t played = std::ssize(position->history());
  if (played == 0) throw InputError(Message("play.before_without_moves"));
  rewind(static_cast<int>(number.integer(1, played)) - 1);
}

void GameFile::rewind(int ply) {
  forfeit.reset();
  std::erase_if(resignations, [&](const Resignation& resignation) { return resignation.ply >= ply; });
  for (auto played = std::ssize(position->history()); played > ply; --played) position->undo();
}

GameFile readGameFile(std::string_view bytes, Purpose purpose, std::optional<int> record) {
  text::Document document = documentOf(bytes);
  const std::optional<text::Line> name = takeKey(document, "game");
  const std::optional<text::Line> seats = takeKey(document, "seats");
  const std::optional<text::Line> deal = takeKey(document, "deal");
  const std::optional<text::Line> forfeit = takeKey(document, "forfeit");
  const std::optional<text::Line> resigned = takeKey(document, "resigned");
  const Game& game = name ? gameNamed(name->value, name->number) : inferGame(document);

  GameFile file;
  keepOneRecord(game, record, document, file);
  if (const std::optional<Warning> warning = commentedRow(game, document)) file.ownWarnings.push_back(*warning);
  const bool titled = startsWithTitleLikeKey(game, document, name ? name->number : 0);
  if (titled) document.lines.front().key = document.lines.front().value = "";
  file.position = game.read(document, purpose);
  // The game has the last word on a title, which may say what a key should.
  if (titled && std::ranges::count(file.position->warnings(), document.lines.front().number, &Warning::line) == 0) {
    const text::Line& title = document.lines.front();
    file.ownWarnings.push_back({Message("file.taken_for_title", {{"text", text::excerpt(title.text)}}), title.number});
  }
  if (seats) file.seats = readSeats(*seats, file.position->players());
  if (deal) file.deal = readDeal(*deal);
  if (resigned) file.resignations = readResignations(*resigned, *file.position);
  if (!forfeit) return file;
  const Forfeit lost = readForfeit(*forfeit, file.position->players());
  if (file.hasResigned(lost.seat))
    throw InputError(Message("resignation.cannot_forfeit", {{"seat", lost.seat + 1}}), forfeit->number);
  // Version 1 wrote every resignation as a forfeit, however many players were left.
  if (lost.cause == kResigned) {
    file.resign(lost.seat);
  } else {
    file.forfeit = lost;
  }
  return file;
}

std::optional<int> recordsIn(std::string_view bytes) try {
  text::Document document = documentOf(bytes);
  GameFile file;
  const std::optional<text::Line> name = takeKey(document, "game");
  keepOneRecord(name ? gameNamed(name->value, name->number) : inferGame(document), std::nullopt, document, file);
  return file.unchosenRecords;
} catch (const InputError&) {
  return std::nullopt;
}

GameFile readGameToReview(std::string_view bytes, std::optional<int> record) {
  GameFile file = readGameFile(bytes, Purpose::Score, record);
  // A file whose moves could not all be followed has no history either, and must not pass for one without moves.
  const bool hasMoves = std::ranges::count(documentOf(bytes).lines, "moves", &text::Line::key) > 0;
  if (!hasMoves && file.position->over()) return file;
  return readGameFile(bytes, Purpose::Play, record);
}

GameFile readUnfinishedGame(std::string_view bytes) {
  GameFile file = readGameFile(bytes, Purpose::Play);
  if (file.over()) throw gameIsOver();
  return file;
}

InputError gameIsOver() { return InputError(Message("game.over")); }

Settings cleanSettings(const Settings& typed) {
  Settings settings;
  for (const auto& [typedKey, value] : typed) {
    const std::string key = text::lower(typedKey);
    if (std::ranges::count(settings, key, &Settings::value_type::first) > 0)
      throw InputError(Message("option.repeated", {{"name", text::quote(key)}}));
    settings.emplace_back(key, text::trim(text::decode(value)));
  }
  return settings;
}

std::unique_ptr<Position> startGame(const Game& game, const Settings& settings, const Deal& deal) {
  text::Document document;
  for (const auto& [key, value] : settings) {
    document.lines.push_back({.number = 0, .key = key, .value = value, .text = key + ": " + value});
  }
  return game.start(document, deal);
}

}  // namespace kibitzer::service

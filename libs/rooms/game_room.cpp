#include "rooms/game_room.h"

#include <algorithm>
#include <cmath>

#include "platform/system.h"
#include "rooms/settings.h"
#include "service/board.h"
#include "service/games.h"

namespace kibitzer::rooms {
namespace {

using service::GameFile;

constexpr std::string_view kOutOfTime = "out of time";
constexpr int64_t kMillisecondsInSecond = 1000;

int64_t inMilliseconds(double seconds) { return std::llround(seconds * kMillisecondsInSecond); }

}  // namespace

GameRoom::GameRoom(RoomRecord stored, double now) : Room(std::move(stored), now), turnBegan_(now) {
  if (record().position.empty()) {
    deal();
  } else {
    file_ = service::readGameFile(record().position, Purpose::Play);
    history_ = service::historyInParts(*file_.position);
  }
}

std::string GameRoom::takeRecord() {
  record().position = file_.text();
  return Room::takeRecord();
}

bool GameRoom::advanceTo(double time) {
  // Each end is rounded by itself, so that no fraction is lost between many short steps.
  const int64_t spent = inMilliseconds(time) - inMilliseconds(now());
  const bool news = Room::advanceTo(time);
  if (clockRuns()) {
    int64_t& left = record().seats[mover()].milliseconds;
    left = std::max<int64_t>(0, left - spent);
    if (left == 0) retire(mover(), kOutOfTime);
  }
  if (news) settleProposal();
  return news;
}

void GameRoom::sit(const std::string& key, const wire::SitRequest& request) {
  const int seat = availableSeat(key, request.seat);
  const std::vector<int> held = seatsOf(key);
  std::string name = cleanName(request.name, held.empty() ? seat : held.front());
  if (!held.empty() && held.front() != seat) stand(key, {held.front() + 1});
  const bool wasWaiting = waiting();
  SeatRecord& taken = record().seats[seat];
  taken.key = key;
  taken.name = std::move(name);
  const bool wasAway = std::exchange(taken.away, false);
  if (wasWaiting || seat == mover()) turnBegan_ = now();
  if (wasWaiting || wasAway) record().proposal.reset();  // this person had no say in it
  settleProposal();
  markChanged();
}

void GameRoom::stand(const std::string& key, const wire::StandRequest& request) {
  if (record().seats[seatNumbered(request.seat)].isFree()) return;
  SeatRecord& seat = record().seats[ownSeat(key, request.seat)];
  if (!waiting()) throw InputError(Message("room.already_started"));
  seat.key = seat.name = std::nullopt;
  record().proposal.reset();
  markChanged();
}

void GameRoom::received(const std::string& key, const wire::NumberedRequest& request) {
  const auto isSaved = [&](const UndeliveredGame& each) {
    return each.key == key && each.game.number <= request.number;
  };
  if (std::erase_if(record().undelivered, isSaved) > 0) markChanged();
}

void GameRoom::move(const std::string& key, const wire::NumberedMove& request) {
  const std::optional<wire::NumberedMove>& last = record().seats[firstSeatOf(key)].lastMove;
  if (last && last->number == request.number && last->move.json == request.move.json) return;
  const int seat = movingSeat(key, request.number);
  play(service::moveText(*file_.position, request.move));
  record().seats[seat].lastMove = request;
  if (record().clock) record().seats[seat].milliseconds += record().clock->increment * kMillisecondsInSecond;
  if (record().proposal && record().proposal->kind == "takeback") record().proposal.reset();
  settleProposal();
}

wire::MoveList GameRoom::legalMoves(const std::string& key, const wire::NumberedRequest& request) {
  movingSeat(key, request.number);
  return {file_.position->legalMoves()};
}

void GameRoom::takeHint(const std::string& key, const wire::NumberedRequest& request) {
  if (!record().hints) throw InputError(Message("room.no_hints"));
  const int seat = movingSeat(key, request.number);
  if (std::exchange(record().hinted, true)) return;
  ++record().seats[seat].hints;
  markChanged();
}

void GameRoom::resign(const std::string& key, const wire::RoundRequest& request) {
  const int seat = firstSeatOf(key);
  if (request.round != record().round) throw staleRequest();
  if (file_.hasResigned(seat) || (file_.forfeit && file_.forfeit->seat == seat)) return;
  requirePlaying();
  retire(seat, std::nullopt);
}

wire::RoomState GameRoom::state() const {
  wire::RoomState state = Room::state();
  if (file_.position->hasSecrets()) state.settings.clear();
  state.phase = wire::RoomPhase(waiting() ? "waiting" : file_.over() ? "over" : "playing");
  for (int seat = 0; seat < seatCount(); ++seat) {
    wire::RoomSeat& shown = state.seats[seat];
    shown.standIn = hasStandIn(seat);
    shown.hints = record().seats[seat].hints;
    if (record().clock && !shown.bot) shown.milliseconds = record().seats[seat].milliseconds;
  }
  if (clockRuns()) state.running = mover() + 1;
  state.hinted = record().hinted;
  state.proposal = record().proposal;
  return state;
}

// Nobody sees a secret before the start, or they could look at each seat's in turn.
std::optional<int> GameRoom::viewerOf(const std::string& key) const {
  const std::vector<int> seats = seatsOf(key);
  return seats.empty() || !playing() || !file_.position->hasSecrets() ? std::nullopt : std::optional(seats.front());
}

protocol::View GameRoom::view(std::optional<int> viewer, Language language) const {
  std::optional<GameFile> seen;
  if (!file_.over()) {
    seen = {.position = file_.position->clone(), .seats = file_.seats, .resignations = file_.resignations};
    seen->position->hideSecretsFrom(viewer);
  }
  protocol::View view = service::viewOf(seen ? *seen : file_, history_, language);
  view.score.sheet.warnings.clear();  // they are for files that people type
  return view;
}

bool GameRoom::clockRuns() const { return record().clock && playing() && !history_.empty() && personPlays(mover()); }

std::optional<int64_t> GameRoom::botToMove() const {
  return playing() && !personPlays(mover()) ? std::optional(record().number) : std::nullopt;
}

BotTurn GameRoom::botTurn() const {
  std::unique_ptr<Position> seen = file_.position->clone();
  seen->hideSecretsFrom(mover());
  const std::string bot = record().seats[mover()].bot.value_or(std::string(GameFile::kStandIn));
  return {record().number, service::BotSpec::parse(bot), std::move(seen)};
}

void GameRoom::playForBot(int64_t number, std::string_view move) {
  if (botToMove() == number) play(move);
}

bool GameRoom::mayHoldOnlyCopy() const { return playing() || !record().undelivered.empty(); }

void GameRoom::requirePlaying() const {
  if (waiting()) throw InputError(Message("room.not_started"));
  if (file_.over()) throw service::gameIsOver();
}

bool GameRoom::isAbandoned(int seat) const {
  if (!playing() || !personPlays(seat)) return false;
  return isLongAway(seat) || (seat == mover() && now() - turnBegan_ >= kIdleSeconds);
}

int GameRoom::movingSeat(const std::string& key, int64_t number) const {
  const int seat = firstSeatOf(key);
  requireNumber(number);
  requirePlaying();
  if (seat != mover()) throw InputError(Message("room.not_your_turn"));
  if (hasStandIn(seat)) throw InputError(Message("room.has_stand_in"));
  return seat;
}

void GameRoom::deal() {
  // All 64 bits, since a shorter seed could be found by trying each against the draws so far.
  const Deal deal{platform::secureRandom()};
  const Game& game = service::gameNamed(record().game);
  file_ = {.position = service::startGame(game, settingsOf(record()), deal), .deal = deal};
  nameSeatsInFile();
  file_ = service::readGameFile(file_.text(), Purpose::Play);  // so that it is the same after a restart
  history_.clear();
  for (int seat = 0; seat < seatCount(); ++seat) {
    SeatRecord& each = record().seats[seat];
    if (each.bot) service::checkBot(game, service::BotSpec::parse(*(each.bot = file_.seats[seat])));
    each.hints = 0;
    each.milliseconds = record().clock ? record().clock->seconds * kMillisecondsInSecond : 0;
  }
}

void GameRoom::nameSeatsInFile() {
  std::vector<std::string> seats;
  for (const SeatRecord& seat : record().seats) seats.push_back(seat.bot.value_or(std::string(GameFile::kHuman)));
  file_.setSeats(seats);
}

void GameRoom::play(std::string_view move) {
  const Position& position = *file_.position;
  protocol::Played played{mover() + 1, {}, {service::adapterOf(position.game()).moveParts(position, move)}};
  file_.position->play(move, file_.deal.value());
  played.move = position.history().back().move;
  history_.push_back(std::move(played));
  beginTurn();
  noteIfOver();
}

void GameRoom::beginTurn() {
  ++record().number;
  record().hinted = false;
  turnBegan_ = now();
  markChanged();
}

void GameRoom::retire(int seat, std::optional<std::string_view> cause) {
  file_.resign(seat);
  if (file_.forfeit && cause) file_.forfeit->cause = *cause;
  record().proposal.reset();
  markChanged();
  noteIfOver();
}

void GameRoom::noteIfOver() {
  if (!file_.over()) return;
  record().proposal.reset();
  wire::FinishedGame game{record().round, record().number, 0, {}, file_.text()};
  for (const SeatRecord& seat : record().seats) game.names.push_back(seat.name.value_or(seat.bot.value_or("")));
  for (const SeatRecord& seat : record().seats) {
    ++game.seat;
    if (seat.key) record().undelivered.push_back({*seat.key, game});
  }
}

}  // namespace kibitzer::rooms

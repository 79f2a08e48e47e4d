#include "rooms/sheet_room.h"

#include <algorithm>

#include "rooms/settings.h"
#include "service/board.h"
#include "service/games.h"

namespace kibitzer::rooms {
namespace {

service::GameFile tableOf(const RoomRecord& record) try {
  std::vector<service::EnteredSeat> seats;
  for (const SeatRecord& seat : record.seats) seats.push_back({seat.name.value_or(""), seat.board, seat.boardSettings});
  const service::Adapter& adapter = service::adapterOf(service::gameNamed(record.game));
  return service::readGameFile(adapter.tableFile(settingsOf(record), seats), Purpose::Score);
} catch (const InputError& error) {
  throw InputError(error.message());  // nobody has seen the file, so its line would say nothing
}

}  // namespace

SheetRoom::SheetRoom(RoomRecord stored, double now) : Room(std::move(stored), now) {
  read(record());
  const auto isBot = [](const SeatRecord& seat) { return seat.bot.has_value(); };
  if (record().clock || std::ranges::any_of(record().seats, isBot)) throw InputError(Message("room.plain_sheet"));
}

void SheetRoom::sit(const std::string& key, const wire::SitRequest& request) {
  const int seat = seatNumbered(request.seat);
  if (!isAbandoned(seat)) availableSeat(key, request.seat);
  RoomRecord next = record();
  next.seats[seat].key = key;
  next.seats[seat].name = cleanName(request.name, seat);
  if (record().seats[seat].key != key || record().seats[seat].name != next.seats[seat].name)
    replaceRecord(std::move(next));
}

void SheetRoom::stand(const std::string& key, const wire::StandRequest& request) {
  if (record().seats[seatNumbered(request.seat)].isFree()) return;
  RoomRecord next = record();
  SeatRecord& seat = next.seats[ownSeat(key, request.seat)];
  seat = {.boardNumber = seat.boardNumber + 1};
  replaceRecord(std::move(next));
}

void SheetRoom::received(const std::string& key, const wire::NumberedRequest& request) {
  for (const int seat : seatsOf(key)) {
    if (request.number != record().number || record().seats[seat].received == request.number) continue;
    record().seats[seat].received = request.number;
    markChanged();
  }
}

void SheetRoom::enterBoard(const std::string& key, const wire::SheetBoardRequest& request) {
  RoomRecord next = record();
  SeatRecord& seat = next.seats[ownSeat(key, request.seat)];
  if (request.number == seat.boardNumber - 1 && seat.board && seat.board->json == request.board.json) return;
  if (request.number != seat.boardNumber) throw staleRequest();
  if (request.board.json.size() > kMostBoardBytes)
    throw InputError(Message("room.board_too_large", {{"kib", kMostBoardBytes >> 10}}));
  seat.board = request.board;
  seat.boardSettings = {settingsOf(next)};
  ++seat.boardNumber;
  replaceRecord(std::move(next));
}

void SheetRoom::changeSettings(const std::string& key, const wire::SheetSettingsRequest& request) {
  firstSeatOf(key);
  RoomRecord next = record();
  next.settings = {service::cleanSettings(request.settings)};
  if (next.settings == record().settings) return;
  requireNumber(request.number);
  replaceRecord(std::move(next));
}

wire::RoomState SheetRoom::state() const {
  wire::RoomState state = Room::state();
  for (int seat = 0; seat < seatCount(); ++seat) {
    state.seats[seat].board = record().seats[seat].board;
    state.seats[seat].boardNumber = record().seats[seat].boardNumber;
  }
  return state;
}

protocol::View SheetRoom::view(std::optional<int> /*viewer*/, Language language) const {
  protocol::View view = service::viewOf(table_, {}, language);
  view.score.sheet.warnings.clear();  // to be worded without their lines
  for (const Warning& warning : table_.warnings()) view.score.sheet.warnings.push_back(warning.message.text(language));
  return view;
}

bool SheetRoom::mayHoldOnlyCopy() const {
  const auto hasBoard = [](const SeatRecord& seat) { return seat.board.has_value(); };
  const auto isBehind = [&](const SeatRecord& seat) { return seat.key && seat.received < record().number; };
  return std::ranges::any_of(record().seats, hasBoard) && std::ranges::any_of(record().seats, isBehind);
}

bool SheetRoom::isAbandoned(int seat) const { return isLongAway(seat) && unfinished_[seat]; }

void SheetRoom::read(const RoomRecord& entered) {
  table_ = tableOf(entered);
  unfinished_.assign(entered.seats.size(), false);
  for (const Doubt& doubt : table_.score().doubts) {
    if (doubt.seat) unfinished_[*doubt.seat] = true;
  }
}

void SheetRoom::replaceRecord(RoomRecord next) {
  read(next);
  record() = std::move(next);
  ++record().number;
  markChanged();
}

}  // namespace kibitzer::rooms

#include "rooms/room.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "rooms/game_room.h"
#include "rooms/sheet_room.h"
#include "service/games.h"
#include "service/protocol/codec.h"
#include "text/utf8.h"
#include "text/words.h"

namespace kibitzer::rooms {
namespace {

std::unique_ptr<Room> roomOf(RoomRecord record, double now) {
  if (record.kind == "sheet") return std::make_unique<SheetRoom>(std::move(record), now);
  return std::make_unique<GameRoom>(std::move(record), now);
}

bool isBlank(char32_t character) {
  return text::isControl(character) || text::isDirectionMark(character) || character == ' ' || character == 0xA0 ||
         (character >= 0x2000 && character <= 0x200B) || (character >= 0x2028 && character <= 0x202F) ||
         character == 0x2060 || character == 0x3000 || character == 0xFEFF;
}

}  // namespace

std::unique_ptr<Room> Room::create(const wire::CreateRoomRequest& request, double now) {
  RoomRecord record{request.kind.value_or(wire::RoomKind("game")),
                    std::string(service::gameNamed(request.game).name()),
                    {service::cleanSettings(request.settings.value_or(protocol::Settings()))},
                    request.clock,
                    request.hints.value_or(false),
                    {}};
  for (const std::string& seat : request.seats) {
    const bool person = text::lower(text::trim(seat)) == service::GameFile::kHuman;
    record.seats.push_back({.bot = person ? std::nullopt : std::optional(seat)});
  }
  if (std::ranges::none_of(record.seats, &SeatRecord::isFree)) throw InputError(Message("room.needs_person"));
  std::unique_ptr<Room> room = roomOf(std::move(record), now);
  room->markChanged();
  return room;
}

std::unique_ptr<Room> Room::load(std::string_view stored, double now) {
  RoomRecord record;
  protocol::readJson(service::Json::parse(stored), protocol::valueOf(record));
  return roomOf(std::move(record), now);
}

Room::Room(RoomRecord record, double now)
    : record_(std::move(record)),
      now_(now),
      lastSeen_(record_.seats.size(), now),
      wasAbandoned_(record_.seats.size()) {}

std::string Room::takeRecord() {
  changed_ = false;
  return protocol::toLine(record_);
}

bool Room::advanceTo(double time) {
  now_ = time;
  bool news = false;
  for (int seat = 0; seat < seatCount(); ++seat) {
    if (wasAbandoned_[seat] == isAbandoned(seat)) continue;
    if (wasAbandoned_[seat]) onReturn();
    wasAbandoned_[seat].flip();
    news = true;
  }
  return news;
}

void Room::leave(const std::string& key) {
  connected_.erase(connected_.find(key));
  for (const int seat : seatsOf(key)) lastSeen_[seat] = now_;
}

int Room::watchers() const {
  return static_cast<int>(std::ranges::count_if(connected_, [&](const auto& key) { return seatsOf(key).empty(); }));
}

bool Room::hasFreeSeat() const { return std::ranges::any_of(record_.seats, &SeatRecord::isFree); }

std::vector<int> Room::seatsOf(const std::string& key) const {
  std::vector<int> seats;
  for (int seat = 0; seat < seatCount(); ++seat) {
    if (record_.seats[seat].key == key) seats.push_back(seat);
  }
  return seats;
}

wire::RoomState Room::state() const {
  wire::RoomState state{};
  state.kind = record_.kind;
  state.game = record_.game;
  state.settings = record_.settings;
  state.clock = record_.clock;
  state.hints = record_.hints;
  state.phase = wire::RoomPhase("playing");
  state.round = record_.round;
  state.number = record_.number;
  for (const SeatRecord& seat : record_.seats)
    state.seats.push_back({.name = seat.name, .bot = seat.bot, .present = seat.key && connected_.contains(*seat.key)});
  for (int seat = 0; seat < seatCount(); ++seat) state.seats[seat].abandoned = isAbandoned(seat);
  state.watchers = watchers();
  return state;
}

wire::Membership Room::membershipOf(const std::string& key) const {
  wire::Membership membership;
  for (const int seat : seatsOf(key)) membership.seats.push_back(seat + 1);
  for (const UndeliveredGame& undelivered : record_.undelivered) {
    if (undelivered.key == key) membership.finished.push_back(undelivered.game);
  }
  return membership;
}

int Room::seatNumbered(int64_t number) const {
  return static_cast<int>(service::checkedInteger("'seat'", number, 1, seatCount())) - 1;
}

int Room::ownSeat(const std::string& key, int64_t number) const {
  const int seat = seatNumbered(number);
  if (record_.seats[seat].key != key) throw InputError(Message("room.not_your_seat", {{"seat", number}}));
  return seat;
}

int Room::availableSeat(const std::string& key, int64_t number) const {
  const int seat = seatNumbered(number);
  if (record_.seats[seat].isFree() || record_.seats[seat].key == key) return seat;
  throw InputError(Message("room.seat_taken", {{"seat", number}}));
}

int Room::firstSeatOf(const std::string& key) const {
  const std::vector<int> seats = seatsOf(key);
  if (seats.empty()) throw InputError(Message("room.not_seated"));
  return seats.front();
}

std::string Room::cleanName(const std::string& typed, std::optional<int> replaced) const {
  std::string name;
  int length = 0;
  bool gap = false;
  for (std::string_view rest = typed; !rest.empty();) {
    const char32_t character = text::takeCharacter(rest);
    if (isBlank(character)) {
      gap = !name.empty();
      continue;
    }
    length += gap ? 2 : 1;
    if (std::exchange(gap, false)) name += ' ';
    text::appendUtf8(name, character);
  }
  if (length == 0 || length > kLongestName) throw InputError(Message("room.wrong_name", {{"most", kLongestName}}));
  for (int seat = 0; seat < seatCount(); ++seat) {
    if (seat != replaced && text::lower(record_.seats[seat].name.value_or("")) == text::lower(name))
      throw InputError(Message("room.name_taken", {{"name", text::excerpt(name)}}));
  }
  return name;
}

bool Room::isLongAway(int seat) const {
  const std::optional<std::string>& key = record_.seats[seat].key;
  return key && !connected_.contains(*key) && now_ - lastSeen_[seat] >= kAwaySeconds;
}

void Room::requireNumber(int64_t number) const {
  if (number != record_.number) throw staleRequest();
}

InputError staleRequest() { return InputError(Message("room.stale")); }

}  // namespace kibitzer::rooms

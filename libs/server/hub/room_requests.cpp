// How the hub answers one request.
#include <algorithm>
#include <cctype>
#include <cmath>
#include <nlohmann/json.hpp>

#include "server/hub/room_hub.h"
#include "server/token.h"
#include "service/envelope.h"
#include "service/protocol/codec.h"

namespace kibitzer::server {
namespace {

/// The one that was given, or else a fresh one.
std::string secretOf(const std::optional<std::string>& given, std::string_view key) {
  constexpr size_t kShortest = 22;  // 128 bits in Base64
  constexpr size_t kLongest = 64;
  if (!given) return freshToken();
  const auto allowed = [](unsigned char c) { return c < 0x80 && (std::isalnum(c) != 0 || c == '-' || c == '_'); };
  if (given->size() >= kShortest && given->size() <= kLongest && std::ranges::all_of(*given, allowed)) return *given;
  throw InputError(Message("room.wrong_secret", {{"key", key}, {"least", kShortest}, {"most", kLongest}}));
}

}  // namespace

InputError RoomHub::notStored() { return InputError(Message("room.not_stored")); }

void RoomHub::handle(const Client& client, const std::string& message) {
  const rooms::Request request = rooms::Request::read(message);
  if (request.language) client->language = *request.language;
  service::Json json;
  try {
    json = protocol::toJson(answer(client, request).value);
  } catch (const InputError& error) {
    json = service::errorJson(error, client->language);
  } catch (const StoreError& failure) {
    noteStoreFails(failure);
    json = service::errorJson(notStored(), client->language);
  } catch (const std::exception& failure) {
    json = service::errorJson(service::requestFailed(failure), client->language);
  }
  answers_.push_back({client, request.id, client->code, service::withId(request.id, json)});
}

protocol::Any RoomHub::answer(const Client& client, const rooms::Request& request) {
  if (request.fault) throw InputError(*request.fault);
  const std::string_view name = request.command->types.name;
  const protocol::Value keys = request.keys.value;
  if (name == "create") return protocol::makeAny(create(client, keys.as<rooms::wire::CreateRoomRequest>()));
  if (name == "join") return protocol::makeAny(join(client, keys.as<rooms::wire::JoinRequest>()));
  if (name == "ping") return protocol::makeAny(protocol::Empty{});
  if (client->code.empty()) throw InputError(Message("room.not_joined"));
  rooms::Room& room = *find(client->code)->room;
  protocol::Any answered = request.command->answer(room, client->key, keys);
  if (room.changed()) noteNews(client->code);
  return answered;
}

rooms::wire::Joined RoomHub::create(const Client& client, const rooms::wire::CreateRoomRequest& request) {
  const std::string code = secretOf(request.room, "room");
  const std::string key = secretOf(request.key, "key");
  if (!client->mayCreate) throw InputError(Message("room.not_host"));
  if (find(code) != nullptr) return join(client, {code, key});
  if (const double wait = client->guest ? client->guest->rooms.secondsUntil(1) : 0; wait > 0)
    throw InputError(Message("room.too_many", {{"minutes", static_cast<int64_t>(std::ceil(wait / 60))}}));
  if (store_.count() >= limits_.guests.rooms) throw InputError(Message("room.server_full"));
  // Made first, since GCC 12 destroys a nested aggregate twice if a later initialiser throws.
  std::unique_ptr<rooms::Room> room = rooms::Room::create(request, clock_.seconds());
  rooms_.emplace(code, OpenRoom{{code}, std::move(room)});
  if (client->guest && !storeFails_) client->guest->rooms.take(1);
  return join(client, {code, key});
}

rooms::wire::Joined RoomHub::join(const Client& client, const rooms::wire::JoinRequest& request) {
  const std::string key = secretOf(request.key, "key");
  OpenRoom* open = find(request.room);
  if (open == nullptr) throw InputError(Message("room.unknown"));
  rooms::Room& room = *open->room;
  const rooms::wire::Membership membership = room.membershipOf(key);
  const bool watches = membership.seats.empty() && membership.finished.empty();
  const int others = room.watchers() - (client->code == request.room && room.seatsOf(client->key).empty() ? 1 : 0);
  // Whoever comes to play is a watcher until they sit.
  if (watches && others >= limits_.guests.watchers * (room.hasFreeSeat() ? 2 : 1))
    throw InputError(Message("room.crowded"));
  leave(client);
  // A phone that changes its network leaves dead connections behind, which must not shut it out.
  if (room.connectionsOf(key) >= limits_.guests.socketsOfKey) {
    const Client oldest = *std::ranges::find(open->clients, key, [](const Client& other) { return other->key; });
    leave(oldest);
    oldest->peer.close();
  }
  client->code = request.room;
  client->key = key;
  open->clients.push_back(client);
  room.enter(key);
  noteNews(request.room);
  return {request.room, key};
}

void RoomHub::leave(const Client& client) {
  if (client->code.empty()) return;
  OpenRoom& open = rooms_.at(client->code);
  std::erase(open.clients, client);
  open.room->leave(client->key);
  noteNews(std::exchange(client->code, {}));
}

}  // namespace kibitzer::server

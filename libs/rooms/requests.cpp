#include "rooms/requests.h"

#include <nlohmann/json.hpp>

#include "rooms/game_room.h"
#include "rooms/sheet_room.h"
#include "service/coach/coaching.h"
#include "service/envelope.h"
#include "service/protocol/codec.h"

namespace kibitzer::rooms {
namespace {

template <class Keys, class Answer>
protocol::CommandTypes typesOf(std::string_view name) {
  return {name, [] { return protocol::makeAny(Keys{}); }, [] { return protocol::makeAny(Answer{}); }};
}

template <class Kind, class Keys, class Result>
Command command(std::string_view name, Result (Kind::*act)(const std::string&, const Keys&)) {
  constexpr bool kAnswers = !std::is_void_v<Result>;
  return {typesOf<Keys, std::conditional_t<kAnswers, Result, protocol::Empty>>(name),
          [name, act](Room& room, const std::string& key, protocol::Value keys) {
            auto* suited = dynamic_cast<Kind*>(&room);
            if (suited == nullptr) throw InputError(Message("room.wrong_kind", {{"command", name}}));
            if constexpr (kAnswers) {
              return protocol::makeAny((suited->*act)(key, keys.as<Keys>()));
            } else {
              (suited->*act)(key, keys.as<Keys>());
              return protocol::makeAny(protocol::Empty{});
            }
          }};
}

const std::vector<Command>& commands() {
  static const std::vector<Command> kCommands{{typesOf<wire::CreateRoomRequest, wire::Joined>("create")},
                                              {typesOf<wire::JoinRequest, wire::Joined>("join")},
                                              command("sit", &Room::sit),
                                              command("stand", &Room::stand),
                                              command("move", &GameRoom::move),
                                              command("legal", &GameRoom::legalMoves),
                                              command("hint", &GameRoom::takeHint),
                                              command("resign", &GameRoom::resign),
                                              command("propose", &GameRoom::propose),
                                              command("vote", &GameRoom::vote),
                                              command("board", &SheetRoom::enterBoard),
                                              command("settings", &SheetRoom::changeSettings),
                                              command("received", &Room::received),
                                              {typesOf<protocol::Empty, protocol::Empty>("ping")}};
  return kCommands;
}

void readRequest(const service::Json& json, Request& request) {
  if (json.contains("id")) request.id = service::toLine(json["id"]);
  if (json.contains("language") && json["language"].is_string())
    request.language = service::languageOf(json["language"].get<std::string>());
  std::vector<std::string_view> names;
  for (const Command& each : commands()) names.push_back(each.types.name);
  request.command = &commands()[service::commandIndex(json, names)];
  request.keys = request.command->types.makeKeys();
  service::refuseUnknownKeys(json, {request.keys.value});
  protocol::readJson(json, request.keys.value);
}

}  // namespace

Request Request::read(std::string_view message) {
  Request request;
  try {
    readRequest(service::parseObject(message), request);
  } catch (const InputError& error) {
    request.fault = error;
  }
  return request;
}

protocol::OtherProtocol protocolOfRooms() {
  protocol::OtherProtocol described{"RoomCommands", {}, {protocol::makeAny(wire::RoomEvent{})}};
  for (const Command& each : commands()) described.commands.push_back(each.types);
  return described;
}

}  // namespace kibitzer::rooms

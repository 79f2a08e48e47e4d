#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rooms/room.h"
#include "service/protocol/schema.h"

namespace kibitzer::rooms {

constexpr size_t kMaxRequestBytes = size_t{16} << 10;

struct Command {
  protocol::CommandTypes types;
  /// Unset for `create`, `join` and `ping`, which need no room, and which the server answers.
  std::function<protocol::Any(Room&, const std::string& key, protocol::Value keys)> answer = nullptr;
};

/// One message of a client. Reading never throws: a fault is kept, to be sent as the answer.
struct Request {
  std::string id = "null";  ///< as JSON text
  std::optional<Language> language;
  const Command* command = nullptr;
  protocol::Any keys;
  std::optional<InputError> fault;

  static Request read(std::string_view message);
};

/// What the schema says of rooms.
protocol::OtherProtocol protocolOfRooms();

}  // namespace kibitzer::rooms

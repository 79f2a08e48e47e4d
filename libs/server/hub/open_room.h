#pragma once

#include <memory>
#include <string>
#include <vector>

#include "rooms/room.h"
#include "server/guests.h"
#include "server/hub/room_bots.h"
#include "server/hub/room_store.h"
#include "server/session.h"

namespace kibitzer::server {

/// How people are invited to this server's rooms.
struct Invitation {
  std::string url;  ///< of the page
  rooms::wire::RoomReach reach;
};

/// One connection to `/rooms`.
struct RoomClient {
  Peer peer;
  std::shared_ptr<Guest> guest;  ///< null for the host
  bool mayCreate = false;
  // Only the hub's thread uses the rest.
  std::string code{};  ///< empty until it joins
  std::string key{};
  Language language{};
};

/// A room that is in memory, because someone is connected to it or its clock runs.
struct OpenRoom {
  StoredRoom stored;  ///< what the disk has
  std::unique_ptr<rooms::Room> room;
  std::vector<std::shared_ptr<RoomClient>> clients{};
  std::unique_ptr<BotSearch> search{};

  /// Goes back to what is stored, with the same clients.
  void reload(double now);
  /// Sends each client what it may see.
  void publish(const Invitation& invitation) const;
};

}  // namespace kibitzer::server

#include "server/hub/open_room.h"

#include <fmt/core.h>

#include <map>

#include "service/protocol/codec.h"

namespace kibitzer::server {

void OpenRoom::reload(double now) {
  room = rooms::Room::load(stored.record, now);
  for (const auto& client : clients) room->enter(client->key);
  search.reset();
}

// This is a wire::RoomEvent. It is put together by hand so that the parts which clients share are made once.
void OpenRoom::publish(const Invitation& invitation) const {
  if (clients.empty()) return;
  rooms::wire::RoomState state = room->state();
  state.code = stored.code;
  state.link = invitation.url + "#/room/" + stored.code;
  state.reach = invitation.reach;
  state.expires = stored.expires;
  const std::string stateText = protocol::toLine(state);

  std::map<std::pair<std::optional<int>, std::string_view>, std::string> views;
  for (const auto& client : clients) {
    const std::optional<int> viewer = room->viewerOf(client->key);
    std::string& view = views[{viewer, client->language.code}];
    if (view.empty()) view = protocol::toLine(room->view(viewer, client->language));
    const std::string you = protocol::toLine(room->membershipOf(client->key));
    client->peer.send({std::make_shared<std::string>(
                           fmt::format(R"({{"event":"room","you":{},"room":{},"view":{}}})", you, stateText, view)),
                       true});
  }
}

}  // namespace kibitzer::server

#pragma once

#include "rooms/record.h"
#include "service/game_file.h"

namespace kibitzer::rooms {

/// The room's settings, with a player for each seat. Throws InputError if they say otherwise, or if the game has no
/// such setting: a room takes no keys that would set up a position.
service::Settings settingsOf(const RoomRecord& record);

}  // namespace kibitzer::rooms

#pragma once

#include "game/game.h"

namespace kibitzer::cascadia {

constexpr int kDefaultPlayers = 2;

const Game& game();

}  // namespace kibitzer::cascadia

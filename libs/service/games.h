#pragma once

#include <span>
#include <string>
#include <string_view>

#include "service/adapter.h"

namespace kibitzer::service {

/// One for each call of kibitzer_game in CMakeLists.txt, from which the build generates this function.
std::span<const Adapter* const> adapters();
const Adapter& adapterOf(const Game& game);

std::span<const Game* const> games();
/// The names of all games, joined by "or".
Message anyGame();

/// The game with this name or title, however it is spaced and cased, or null.
const Game* findGame(std::string_view name);
/// The same, but throws InputError, for the line given, in place of null.
const Game& gameNamed(std::string_view name, int line = 0);
/// The game of a file that has no `game:`. Throws InputError unless that is clear.
const Game& inferGame(const text::Document& document);

}  // namespace kibitzer::service

#pragma once

#include <string>
#include <string_view>

#include "cascadia/game.h"
#include "cascadia/position.h"
#include "game/coach.h"

namespace kibitzer::cascadia {

/// A starter, and a market without three of a kind.
inline const std::string kStarter = "> m(B)\nf/w(EHF) p\\r(BS)\n";
inline const std::string kMarket = "market: fm(BH)S p(F)H rw(SH)B f(E)F\n";

inline const Coach& coach() { return *game().coach(); }

CascadiaPosition read(std::string_view file, Purpose purpose = Purpose::Play);
CascadiaPosition start(std::string_view settings, uint64_t seed);

/// "LINE: cause" for a file that is refused, or "accepted".
std::string refusal(std::string_view file, Purpose purpose = Purpose::Play);
/// Every warning as "LINE: cause", one a line.
std::string warningsOf(const Position& position);
/// One line of a player's score sheet.
int points(const PlayerScore& player, std::string_view key);
int points(std::string_view file, std::string_view key);

/// Plays one move of a bot.
void playBot(Position& position, const std::string& bot, uint64_t seed);

}  // namespace kibitzer::cascadia

#pragma once

#include "service/handler.h"

namespace kibitzer::service {

/// Every move so far, with its parts in a game that has them.
std::vector<protocol::Played> historyInParts(const Position& game);
protocol::View viewOf(const GameFile& file, std::vector<protocol::Played> history, Language language);

/// The requests with which a front end plays and draws any game without knowing a rule.
std::vector<Handler> boardHandlers();

}  // namespace kibitzer::service

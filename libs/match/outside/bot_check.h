#pragma once

#include <functional>
#include <span>
#include <string>

#include "service/bots.h"

namespace kibitzer::match {

struct Finding {
  std::string check;    ///< what a bot should do
  std::string problem;  ///< empty if it does
  bool needed = true;   ///< false where a failure would not cost it a game
};

/// Tries an outside program on each part of the protocol, and tells each result as it comes.
void checkBot(const service::BotSpec& spec, std::span<const Game* const> games,
              const std::function<void(const Finding&)>& tell);

}  // namespace kibitzer::match

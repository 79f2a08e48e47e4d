#pragma once

#include <memory>
#include <string>

#include "match/outside/bot_process.h"
#include "service/bots.h"

namespace kibitzer::match {

/// Someone else's move, as the position spells it. Throws BotFault.
std::string legalSpelling(const Position& position, const std::string& move, const Redactor& redact = {});

/// An `advise` request, with the position's legal moves. `id` is JSON text.
std::string adviseRequest(std::string_view id, const Position& position, const Effort& effort);
/// The program's final answer to the request with that id. Throws BotFault.
Advice receiveAdvice(BotProcess& program, std::string_view id, const Position& position, const Effort& effort,
                     Timeout& timeout);
/// The seconds after which a bot that has not answered forfeits.
double timeoutSeconds(const service::BotSpec& spec, const Effort& effort, bool starting);

/// A built-in bot or an outside program. Only what the user typed on the command line may be passed here.
/// An outside one throws BotFault from `advise`, and is started afresh for the next call.
std::unique_ptr<Bot> makeAnyBot(const Game& game, const service::BotSpec& spec);

}  // namespace kibitzer::match

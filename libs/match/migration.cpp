#include "match/migration.h"

#include <algorithm>

#include "core/random.h"
#include "match/digest.h"
#include "service/games.h"

namespace kibitzer::match {

void addFormat1Defaults(const Game& game, service::Settings& settings) {
  for (const auto& earlier : service::adapterOf(game).matchDefaults().format1Settings) {
    if (std::ranges::count(settings, earlier.first, &service::Settings::value_type::first) == 0)
      settings.insert(settings.begin(), earlier);
  }
}

Format1Migration::Format1Migration(Plan& plan) {
  if (const Game* game = service::findGame(plan.game)) addFormat1Defaults(*game, plan.settings);
  for (Entrant& bot : plan.bots) {
    if (!bot.identity.starts_with("exec:")) continue;
    const std::string command = service::BotSpec::parse(bot.identity).command;
    bot.identity.replace(bot.identity.size() - command.size(), command.size(), digestOf(command));
    if (bot.label.find(':') != std::string::npos) bot.label = service::BotSpec::parse(bot.label).label;
    redactors_.emplace_back(command);
  }
}

void Format1Migration::apply(Outcome& outcome) const {
  if (!outcome.forfeit) return;
  // Its fingerprint left out the opening and the deal, so it cannot show that the game was a repeat.
  outcome.fingerprint = deriveSeed(outcome.fingerprint, outcome.game);
  std::string& cause = outcome.forfeit->cause;
  const size_t afterKind = cause.find(':') + 1;
  for (const Redactor& redact : redactors_) cause = cause.substr(0, afterKind) + redact(cause.substr(afterKind));
}

}  // namespace kibitzer::match

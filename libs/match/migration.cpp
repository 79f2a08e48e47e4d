#include "match/migration.h"

#include <algorithm>

#include "core/random.h"
#include "match/digest.h"
#include "service/bots.h"

namespace kibitzer::match {

void addFormat1Defaults(std::string_view game, service::Settings& settings) {
  const bool named = std::ranges::count(settings, "branches", &service::Settings::value_type::first) > 0;
  if (game == "cascadia" && !named) settings.emplace(settings.begin(), "branches", "trim");
}

Format1Migration::Format1Migration(Plan& plan) {
  addFormat1Defaults(plan.game, plan.settings);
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

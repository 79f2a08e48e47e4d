#include "api/bridge.h"
#include "match/report/report.h"
#include "match/setup.h"
#include "service/games.h"

namespace kibitzer::api {
namespace {

namespace internal = kibitzer::match;

internal::Contestant contestantOf(const Player& player) {
  if (!player.function) {
    service::BotSpec spec = service::BotSpec::parse(player.name);
    // A program may pass on names from its own users, who must not be able to run commands.
    if (spec.outside()) throw InputError("an exec: bot can be named on the command line only: seat a function");
    return {std::move(spec)};
  }
  return internal::Contestant::ofFunction(
      player.name,
      [&](const kibitzer::Position& position, const Effort& effort) {
        Position shown = PositionState{{position.clone()}}.made();
        shown.redeal(effort.seed);  // a bot's seed tells nothing of the real deal
        return player.function(shown);
      },
      player.version);
}

internal::Setup setupOf(const MatchPlan& plan, const Options& options) {
  service::Options flags = flagsOf(options);
  if (plan.games) flags.set("games", std::to_string(*plan.games));
  if (plan.opening) flags.set("opening", std::to_string(*plan.opening));
  if (plan.sprt) flags.set("sprt", "true");
  if (plan.save && plan.save->empty()) throw InputError("'save' must name a folder");
  if (plan.save) flags.set("save", plan.save->string());
  service::Settings settings;
  for (auto& [key, value] : fileSettings(plan.settings)) {
    if (key == "players") {
      flags.set(key, value);
    } else {
      settings.emplace_back(std::move(key), std::move(value));
    }
  }
  std::vector<internal::Contestant> bots;
  for (const Player& player : plan.bots) bots.push_back(contestantOf(player));
  return internal::Setup::read(service::gameNamed(plan.game), std::move(bots), std::move(settings), flags);
}

}  // namespace

MatchResult match(const MatchPlan& plan, const Options& options) {
  const internal::Result played = withPublicErrors([&] {
    const internal::Setup setup = setupOf(plan, options);
    StopFlag stop(options.stop);
    return internal::runMatch(setup.plan, setup.bots, setup.running, stop.flag());
  });
  MatchResult result{
      played.tally.games,           played.complete(), played.tally.plan.seed, {}, internal::textReport(played, {}),
      internal::jsonSummary(played)};
  const service::Json json = service::Json::parse(result.json);
  for (const service::Json& bot : json["bots"]) {
    result.bots.push_back({bot["bot"], bot["wins"], bot["draws"], bot["losses"], bot["forfeits"],
                           optionalField<double>(bot, "mean"), optionalField<double>(bot, "stderr")});
  }
  return result;
}

}  // namespace kibitzer::api

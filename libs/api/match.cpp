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
    if (spec.outside()) throw publicError(Message("bot.seat_a_function"));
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
  internal::MatchOptions asked{service::Thinking::of(requestOptionsOf(options).thinking), options.seed};
  if (plan.games) asked.games = service::checkedInteger("'games'", *plan.games, 1, internal::kMaxGames);
  if (plan.opening)
    asked.opening = service::checkedInteger("'opening'", *plan.opening, 0, internal::MatchOptions::kLongestOpening);
  if (plan.sprt) asked.sprt.emplace();
  if (plan.save && plan.save->empty()) throw publicError(Message("request.empty_folder"));
  if (plan.save) asked.save = plan.save->string();
  service::Settings settings;
  for (auto& [key, value] : fileSettings(plan.settings)) {
    if (key == "players") {
      asked.players = value;
    } else {
      settings.emplace_back(std::move(key), std::move(value));
    }
  }
  std::vector<internal::Contestant> bots;
  for (const Player& player : plan.bots) bots.push_back(contestantOf(player));
  return internal::Setup::of(service::gameNamed(plan.game), std::move(bots), std::move(settings), asked);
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
  for (const internal::BotTally& bot : played.tally.bots) {
    result.bots.push_back({played.tally.plan.bots[result.bots.size()].label, bot.wins, bot.draws, bot.losses,
                           bot.forfeits, figure(bot.scores.total.value()), figure(bot.scores.total.error())});
  }
  return result;
}

}  // namespace kibitzer::api

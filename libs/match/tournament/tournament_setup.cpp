#include <algorithm>

#include "core/random.h"
#include "match/tournament/director.h"
#include "match/tournament/journal.h"
#include "service/version.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

constexpr int kUsualGamesAPair = 20;
constexpr size_t kUsualBotMemoryMiB = 2048;
/// Every result is held in memory, at some 400 bytes.
constexpr int64_t kMostTournamentGames = 2'000'000;

Plan tournamentPlanOf(const Game& game, service::Settings settings, const MatchOptions& options,
                      const std::optional<Tournament>& saved) {
  if (options.shard && !options.seed && !saved) throw InputError(Message("match.shard_without_seed"));
  Plan plan;
  plan.release = service::version();
  plan.game = game.name();
  plan.settings = std::move(settings);
  plan.settings.emplace_back("players", "2");
  const std::unique_ptr<Position> start = service::startGame(game, plan.settings, {});
  if (options.readOpenings) plan.openings = options.readOpenings(*start);
  plan.opening = static_cast<int>(options.opening.value_or(plan.openings.count > 0 ? 0 : usualOpening(*start)));
  plan.seed = options.seed.value_or(saved ? saved->plan.seed : freshSeed());
  plan.clock = options.clock;
  return plan;
}

void checkRoster(const Roster& roster, const MatchOptions& options) {
  for (const std::string& name : roster.names) {
    if (std::ranges::count(roster.names, name) > 1)
      throw InputError(Message("tournament.same_name", {{"name", text::excerpt(name)}}));
  }
  const int64_t opponents = std::min(roster.swissRounds.value_or(roster.size()), roster.size() - 1);
  if (roster.size() * opponents * roster.deals > kMostTournamentGames)
    throw InputError(Message("tournament.too_many_games", {{"most", text::grouped(kMostTournamentGames)}}));
  if (options.shard && roster.swissRounds) throw InputError(Message("tournament.swiss_shard"));
  if (options.shard && !options.save) throw InputError(Message("tournament.shard_without_save"));
}

}  // namespace

TournamentSetup TournamentSetup::of(const Game& game, std::vector<Entry> entries, service::Settings settings,
                                    const MatchOptions& options, std::optional<int> swissRounds) {
  if (entries.size() < 2 || entries.size() > kMaxEntrants)
    throw InputError(Message("tournament.entrant_count", {{"most", kMaxEntrants}}));
  if (options.games.value_or(0) % 2 != 0) throw InputError(Message("tournament.odd_games"));
  const std::vector<std::string> journals =
      options.save ? TournamentJournal::allIn(*options.save) : std::vector<std::string>();
  const std::optional<Tournament> saved =
      journals.empty() ? std::nullopt : std::optional(TournamentJournal::headingOf(journals.front()));

  TournamentSetup setup;
  for (const Entry& entry : entries) setup.bots.push_back(entry.contestant);
  options.settle(setup.bots);
  Roster& roster = setup.tournament.roster;
  for (size_t at = 0; at < entries.size(); ++at) {
    Contestant& bot = setup.bots[at];
    bot.spec.memoryLimitMiB = options.botMemoryMiB.value_or(kUsualBotMemoryMiB);
    bot.makeBot(game);  // to refuse a wrong name now
    roster.names.push_back(bot.spec.label);
    roster.versions.push_back(Entry{bot, entries[at].contents}.version());
    if (saved && std::ranges::count(saved->roster.names, bot.spec.label) >
                     std::ranges::count(saved->roster.versions, roster.versions.back()))
      setup.changed.push_back(bot.spec.label);
  }
  roster.deals = static_cast<int>(options.games.value_or(saved ? 2 * saved->roster.deals : kUsualGamesAPair) / 2);
  roster.swissRounds = swissRounds || !saved ? swissRounds : saved->roster.swissRounds;
  checkRoster(roster, options);

  setup.tournament.plan = tournamentPlanOf(game, std::move(settings), options, saved);
  setup.running = options.runOptions(setup.bots);
  setup.tournament.shard = setup.running.shard;
  for (const std::string& journal : journals) TournamentJournal::addGames(journal, setup.tournament);
  return setup;
}

}  // namespace kibitzer::match

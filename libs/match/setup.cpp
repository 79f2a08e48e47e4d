#include "match/setup.h"

#include <algorithm>

#include "core/cpu.h"
#include "core/random.h"
#include "match/archive.h"
#include "match/referee.h"
#include "service/version.h"

namespace kibitzer::match {
namespace {

constexpr int64_t kUsualGames = 100;
constexpr int64_t kUsualGamesForSprt = 20'000;

/// The number of seats. One bot alone is copied into all of them.
int fillSeats(const Game& game, service::Settings settings, const MatchOptions& options,
              std::vector<Contestant>& bots) {
  const bool seatForEachBot = !options.players && bots.size() > 1;
  // Once the other settings are known to be sound, a fault can only be in the number of seats.
  if (seatForEachBot) service::startGame(game, settings, {});
  if (options.players || seatForEachBot)
    settings.emplace_back("players", options.players.value_or(std::to_string(bots.size())));
  int players = 0;
  try {
    players = service::startGame(game, settings, {})->players();
  } catch (const InputError& error) {
    if (!seatForEachBot) throw;
    throw InputError(
        Message("match.too_many_bots", {{"cause", error.message()}, {"option", options.spelled("players")}}));
  }
  if (bots.size() == 1) bots.resize(players, Contestant(bots.front()));
  if (std::ssize(bots) >= players) return players;
  throw InputError(Message("match.too_few_bots", {{"bots", bots.size()}, {"seats", players}}));
}

std::optional<SprtQuestion> sprtOf(const service::Options& options) {
  if (!options.isOn("sprt") && !options.has("sprt-elo") && !options.has("sprt-error") && !options.isOn("no-worse"))
    return std::nullopt;
  if (options.has("shard")) throw InputError(Message("match.sprt_with_shard"));
  const SprtQuestion usual;
  return SprtQuestion{options.positive("sprt-elo", 1000).value_or(usual.elo),
                      options.positive("sprt-error", 0.25).value_or(usual.error), options.isOn("no-worse")};
}

std::optional<GameClock> clockOf(const service::Options& options) {
  if (!options.has("clock")) return std::nullopt;
  for (const char* other : {"time", "work", "timeout"}) {
    if (options.has(other))
      throw InputError(
          Message("option.not_both", {{"first", options.spelled("clock")}, {"second", options.spelled(other)}}));
  }
  return GameClock::parse(options.at("clock"));
}

uint64_t seedOf(const MatchOptions& options, const std::optional<Heading>& saved) {
  if (options.seed) return *options.seed;
  if (saved) return saved->plan.seed;
  if (options.shard) throw InputError(Message("match.shard_without_seed"));
  return freshSeed();
}

Plan matchPlanOf(const Game& game, service::Settings settings, const MatchOptions& options,
                 const std::optional<Heading>& saved, std::vector<Contestant>& bots) {
  const bool format1 = saved && saved->format == 1;
  if (format1) addFormat1Defaults(game, settings);
  Plan plan;
  plan.release = service::version();
  plan.game = game.name();
  plan.players = fillSeats(game, settings, options, bots);
  plan.settings = std::move(settings);
  plan.settings.emplace_back("players", std::to_string(plan.players));
  const std::unique_ptr<Position> start = service::startGame(game, plan.settings, {});
  if (options.readOpenings) plan.openings = options.readOpenings(*start);
  const int usual = format1 || plan.openings.count > 0 ? 0 : usualOpening(*start);
  plan.opening = static_cast<int>(options.opening.value_or(usual));
  plan.sprt = options.sprt;
  plan.clock = options.clock;
  if (plan.sprt && bots.size() < 2)
    throw InputError(Message("match.sprt_with_one_bot", {{"option", options.spelled("sprt")}}));
  plan.seed = seedOf(options, saved);
  const bool stored = options.save || options.shard;
  for (const Contestant& bot : bots) {
    plan.bots.push_back(bot.entrant());
    if (stored && !options.ignoreFiles) plan.bots.back().files = bot.files();
  }
  const int64_t round = Schedule(plan).roundSize();
  const int64_t usualGames = plan.sprt                 ? kUsualGamesForSprt
                             : plan.openings.count > 0 ? plan.openings.count * round
                                                       : kUsualGames;
  plan.games = options.games.value_or((usualGames + round - 1) / round * round);
  return plan;
}

}  // namespace

MatchOptions MatchOptions::read(const service::Options& flags) {
  return {.thinking = service::Thinking::read(flags),
          .seed = flags.seed(),
          .players = flags.text("players"),
          .games = flags.integer("games", 1, kMaxGames),
          .opening = flags.integer("opening", 0, kLongestOpening),
          .sprt = sprtOf(flags),
          .save = flags.text("save"),
          .timeout = flags.positive("timeout", service::kMaxSeconds),
          .clock = clockOf(flags),
          .botMemoryMiB = flags.integer("bot-memory", 1, 1 << 24),
          .shard = flags.has("shard") ? std::optional(Shard::parse(*flags.text("shard"))) : std::nullopt,
          .ignoreFiles = flags.isOn("ignore-files"),
          .keepRecords = flags.has("shard") && flags.isOn("json"),
          .listGames = flags.has("games-csv"),
          .spelling = flags.spelling()};
}

void MatchOptions::settle(std::vector<Contestant>& bots) const {
  service::Thinking shared = thinking;
  shared.threads = 1;  // `threads` is for the match
  if (!shared.seconds && !shared.work) shared.seconds = service::kDefaultSeconds;
  for (Contestant& bot : bots) {
    bot.spec.inherit(shared);
    if (bot.spec.outside() && !bot.spec.timeout) bot.spec.timeout = timeout;
    bot.spec.memoryLimitMiB = botMemoryMiB;
  }
}

RunOptions MatchOptions::runOptions(const std::vector<Contestant>& bots) const {
  int threadsAGame = 1;
  for (const Contestant& bot : bots) threadsAGame = std::max(threadsAGame, *bot.spec.thinking.threads);
  // A function need not be safe to call from two threads, unless its owner asks for them.
  const bool anyFunction = std::ranges::any_of(bots, [](const Contestant& bot) { return bot.function != nullptr; });
  const int threads = thinking.threads.value_or(anyFunction ? 1 : coreCount());
  RunOptions running;
  running.threads = std::max(1, threads / threadsAGame);
  if (shard) running.shard = *shard;
  running.folder = save;
  running.keepRecords = keepRecords;
  running.listGames = listGames;
  return running;
}

Setup Setup::of(const Game& game, std::vector<Contestant> bots, service::Settings settings,
                const MatchOptions& options) {
  if (bots.empty() || bots.size() > kMaxBots)
    throw InputError(Message("match.bot_count", {{"option", options.spelled("bots")}, {"most", kMaxBots}}));
  options.settle(bots);
  const std::optional<Heading> saved = options.save ? Archive::savedHeading(*options.save) : std::nullopt;
  Plan plan = matchPlanOf(game, std::move(settings), options, saved, bots);
  RunOptions running = options.runOptions(bots);
  return {std::move(plan), std::move(bots), std::move(running), saved && saved->format == 1};
}

}  // namespace kibitzer::match

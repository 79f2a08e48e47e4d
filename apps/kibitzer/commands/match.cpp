#include <fmt/core.h>

#include "command.h"
#include "flags.h"
#include "input.h"
#include "match/archive.h"
#include "match/openings.h"
#include "match/outside/named_files.h"
#include "match/setup.h"
#include "match_output.h"
#include "service/games.h"
#include "terminal/console.h"
#include "terminal/progress_bar.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

match::Setup setupOf(const Arguments& arguments) {
  std::vector<match::Contestant> bots;
  for (service::BotSpec& spec : flags::readBots(arguments.list("bots"))) bots.push_back({std::move(spec)});
  const Game& game = service::gameNamed(*arguments.options.text("GAME"));
  match::MatchOptions options = match::MatchOptions::read(arguments.options);
  if (const std::optional<std::string> path = arguments.options.text("openings")) {
    options.readOpenings = [path](const Position& start) {
      return loadFile(*path, [&](const std::string& bytes) { return match::readOpenings(bytes, start); });
    };
  }
  return match::Setup::of(game, std::move(bots), flags::readSettings(arguments), options);
}

std::vector<std::string> inputsOf(const match::Setup& setup, const service::Options& options) {
  std::vector<std::string> paths;
  if (const std::optional<std::string> openings = options.text("openings")) paths.push_back(*openings);
  for (const match::Contestant& bot : setup.bots) {
    for (const match::NamedFile& file : match::filesNamedBy(bot.spec.command)) paths.push_back(file.path);
  }
  return paths;
}

match::Result play(match::Setup& setup) {
  ProgressBar bar("games");
  setup.running.progress = [&](int64_t done, int64_t total) { bar.show(done, total); };
  setup.running.suspensions = &countSuspensions();
  try {
    return match::runMatch(setup.plan, setup.bots, setup.running, catchInterrupt());
  } catch (const match::ChangedBot& error) {
    throw InputError(Message("match.resume_changed_bot", {{"cause", error.message()}}));
  }
}

Exit runMatch(const Arguments& arguments) {
  match::Setup setup = setupOf(arguments);
  const MatchOutput output(arguments.options, inputsOf(setup, arguments.options));
  if (setup.earlierDefaults)
    note("This match was begun by an earlier release, and keeps the rules and the opening that it had.");
  const match::Result result = play(setup);
  if (result.resumed > 0)
    note(fmt::format("Resumed with {} already played.", text::counted(result.resumed, "game", "games")));
  output.write(result);
  if (result.complete()) return Exit::Done;
  note(arguments.options.has("save") ? "Interrupted. The same command goes on from here." : "Interrupted.");
  return Exit::Failed;
}

}  // namespace

Command matchCommand() {
  return {
      "match",
      "Play bots against each other, with statistics",
      flags::join(
          {{{"GAME", "", flags::gameNames(), Flag::Kind::Value, true},
            {"--bots", "BOT", "Each a name, NAME:time=0.1,goal=base or 'exec:COMMAND'", Flag::Kind::List, true},
            {"--games", "N", "Games to play (default: 100; with --sprt, at most 20000)"},
            {"--opening", "MOVES", "Random moves that start each deal, in a game without chance (default: up to 4)"},
            {"--openings", "FILE", "Start each deal with the next opening of this file, one a row"}},
           flags::settings(),
           flags::thinking(),
           {{"--timeout", "SECONDS", "When a silent outside bot forfeits (default: twice --time, plus 1)"},
            {"--sprt", "", "Stop once it is settled whether the first bot beats the second", Flag::Kind::Switch},
            {"--sprt-elo", "ELO", "The least lead that the test must not miss (default: 30)"},
            {"--sprt-error", "P", "The chance of a wrong verdict (default: 0.05)"},
            {"--save", "DIR", "Keep every game, and resume from there"},
            {"--ignore-files", "", "Resume even if a file in an outside bot's command has changed", Flag::Kind::Switch},
            flags::shard(),
            flags::seed()},
           MatchOutput::flags()}),
      {"match dots --bots greedy random --games 1000",
       "match dots --size 4x4 --bots minimax:time=0.01 minimax:time=0.001 --sprt",
       "match cascadia --bots brute --players 4 --goal base --games 200",
       "match dots --bots 'exec:python3 examples/bot.py' greedy --report match.html"},
      runMatch};
}

}  // namespace kibitzer::cli

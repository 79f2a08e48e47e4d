#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "flags.h"
#include "match/archive.h"
#include "match_flags.h"
#include "match_output.h"
#include "service/games.h"
#include "terminal/console.h"
#include "terminal/language.h"
#include "terminal/progress_bar.h"
#include "value_lists.h"

namespace kibitzer::cli {
namespace {

match::Setup setupOf(const Arguments& arguments) {
  std::vector<match::Contestant> bots;
  for (service::BotSpec& spec : flags::readBots(arguments.list("bots"))) bots.push_back({std::move(spec)});
  const Game& game = service::gameNamed(*arguments.options.text("GAME"));
  return match::Setup::of(game, std::move(bots), flags::readSettings(arguments), readMatchOptions(arguments));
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

/// Every match is set up before the first is played, so that a wrong value costs no work.
Exit runSweep(const ValueLists& lists) {
  const service::Options first = lists.at(0).options;
  for (const char* flag : {"shard", "games-csv", "sprt", "sprt-elo", "sprt-error", "no-worse"}) {
    if (first.has(flag)) throw InputError(Message("sweep.not_with", {{"flag", first.spelled(flag)}}));
  }
  match::Sweep sweep{.axes = lists.sweep().axes, .plotted = lists.sweep().plotted};
  std::vector<match::Setup> setups;
  for (size_t combination = 0; combination < sweep.size(); ++combination) {
    Arguments chosen = lists.at(combination);
    if (combination > 0) chosen.options.replace("seed", std::to_string(setups.front().plan.seed));
    if (const auto folder = first.text("save")) {
      std::string name = fmt::format("{}", fmt::join(sweep.valuesAt(combination), "_"));
      std::ranges::replace(name, '/', '_');
      chosen.options.replace("save", *folder + "/match_" + name);
    }
    const match::Setup& setup = setups.emplace_back(setupOf(chosen));
    for (const match::Contestant& bot : setup.bots) bot.makeBot(service::gameNamed(setup.plan.game));
  }
  const MatchOutput output(first, inputsOfBots(setups.front().bots, first));
  for (match::Setup& setup : setups) {
    if (!sweep.results.emplace_back(play(setup)).complete()) break;
  }
  output.write(sweep);
  return sweep.results.back().complete() ? Exit::Done : noteInterruption(first);
}

Exit runMatch(const Arguments& arguments) {
  const service::Options& options = arguments.options;
  if (const ValueLists lists(service::gameNamed(*options.text("GAME")), arguments); !lists.sweep().axes.empty())
    return runSweep(lists);
  match::Setup setup = setupOf(arguments);
  const MatchOutput output(options, inputsOfBots(setup.bots, options));
  if (setup.earlierDefaults)
    note("This match was begun by an earlier release, and keeps the rules and the opening that it had.");
  if (setup.plan.players > 2 && !options.has("players") && !setup.plan.selfPlay())
    note(worded(Message("report.one_table", {{"count", setup.plan.players}})));
  const match::Result result = play(setup);
  if (result.resumed > 0) note(worded(Message("report.resumed", {{"count", result.resumed}})));
  output.write(result);
  return result.complete() ? Exit::Done : noteInterruption(options);
}

}  // namespace

Command matchCommand() {
  return {
      "match",
      "Play bots against each other, with statistics",
      flags::join(
          {{{"GAME", "", flags::gameNames(), Flag::Kind::Value, true},
            {"--bots", "BOT", "Each a name, NAME:time=0.1,goal=base or 'exec:COMMAND'", Flag::Kind::List, true},
            {"--games", "N", "Games to play (default: 100; with --sprt, at most 20000)"}},
           gamePlayingFlags(),
           {{"--sprt", "", "Stop once it is settled whether the first bot beats the second", Flag::Kind::Switch},
            {"--no-worse", "", "As --sprt, for whether the first bot is no worse than the second", Flag::Kind::Switch},
            {"--sprt-elo", "ELO", "The least lead that the test must not miss (default: 30)"},
            {"--sprt-error", "P", "The chance of a wrong verdict (default: 0.05)"},
            {"--save", "DIR", "Keep every game, and resume from there"},
            {"--ignore-files", "", "Resume even if a file in an outside bot's command has changed", Flag::Kind::Switch},
            flags::shard(),
            flags::seed()},
           MatchOutput::flags()}),
      {"match dots --bots greedy random --games 1000",
       "match dots --size 4x4 --bots minimax:time=0.01 minimax:time=0.001 --sprt",
       "match dots --size 3x3 --bots minimax:depth=1..4 greedy",
       "match cascadia --bots brute --players 4 --goal base --games 200",
       "match dots --bots 'exec:python3 examples/bot.py' greedy --report match.html"},
      runMatch};
}

}  // namespace kibitzer::cli

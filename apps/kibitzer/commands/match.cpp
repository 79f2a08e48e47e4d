#include <fmt/core.h>

#include "command.h"
#include "flags.h"
#include "match/setup.h"
#include "match_output.h"
#include "service/games.h"
#include "terminal/console.h"
#include "terminal/progress_bar.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

match::Result play(const Arguments& arguments) {
  std::vector<match::Contestant> bots;
  for (service::BotSpec& spec : flags::readBots(arguments.list("bots"))) bots.push_back({std::move(spec)});
  match::Setup setup = match::Setup::read(service::gameNamed(*arguments.options.text("GAME")), std::move(bots),
                                          flags::readSettings(arguments), arguments.options);
  ProgressBar bar("games");
  setup.running.progress = [&](int64_t done, int64_t total) { bar.show(done, total); };
  return match::runMatch(setup.plan, setup.bots, setup.running, catchInterrupt());
}

Exit runMatch(const Arguments& arguments) {
  checkMatchOutput(arguments);
  const match::Result result = play(arguments);
  if (result.resumed > 0)
    note(fmt::format("Resumed with {} already played.", text::counted(result.resumed, "game", "games")));
  writeMatchOutput(result, arguments);
  if (result.complete()) return Exit::Done;
  note(arguments.options.has("save") ? "Interrupted. The same command goes on from here." : "Interrupted.");
  return Exit::Failed;
}

}  // namespace

Command matchCommand() {
  return {"match",
          "Play bots against each other, with statistics",
          flags::join(
              {{{"GAME", "", "dots or cascadia", Flag::Kind::Value, true},
                {"--bots", "BOT", "Each a name, NAME:time=0.1,goal=base or 'exec:COMMAND'", Flag::Kind::List, true},
                {"--games", "N", "Games to play (default: 100; with --sprt, at most 20000)"},
                {"--opening", "LINES", "Dots and Boxes: start each deal with this many random lines"}},
               flags::settings(),
               flags::thinking(),
               {{"--timeout", "SECONDS", "When a silent outside bot forfeits (default: twice --time, plus 1)"},
                {"--sprt", "", "Stop once it is settled whether the first bot beats the second", Flag::Kind::Switch},
                {"--sprt-elo", "ELO", "The least lead that the test must not miss (default: 30)"},
                {"--sprt-error", "P", "The chance of a wrong verdict (default: 0.05)"},
                {"--save", "DIR", "Keep every game, and resume from there"},
                flags::shard(),
                flags::seed()},
               matchOutputFlags()}),
          {"match dots --bots greedy random --games 1000",
           "match dots --size 4x4 --bots minimax:time=0.01 minimax:time=0.001 --opening 4 --sprt",
           "match cascadia --bots brute --players 4 --goal base --games 200",
           "match dots --bots 'exec:python3 examples/bot.py' greedy --report match.html"},
          runMatch};
}

}  // namespace kibitzer::cli

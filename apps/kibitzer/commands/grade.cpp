#include <algorithm>
#include <utility>

#include "coach/grading.h"
#include "core/cpu.h"
#include "flags.h"
#include "service/games.h"
#include "terminal/console.h"
#include "terminal/language.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

const Game& usualGameOf(const service::BotSpec& bot) {
  const auto plays = [&](const Game* game) { return std::ranges::count(game->botNames(), bot.name) > 0; };
  const auto found = std::ranges::find_if(service::games(), plays);
  return found != service::games().end() ? **found : *service::games().front();
}

Exit runGrade(const Arguments& arguments) {
  constexpr double kSecondsAPosition = 0.1;
  constexpr int kUsualWorstCases = 3;
  const service::Options& options = arguments.options;
  flags::refuseJsonWithCsv(options);
  service::Thinking shared = service::Thinking::read(options);
  const int threads = std::exchange(shared.threads, 1).value_or(coreCount());
  if (!shared.seconds && !shared.work) shared.seconds = kSecondsAPosition;
  service::BotSpec bot = service::BotSpec::parse(*options.text("BOT"));
  bot.inherit(shared);
  if (!bot.timeout) bot.timeout = options.positive("timeout", service::kMaxSeconds);
  const size_t worstCases = options.integer("worst", 0, 1000).value_or(kUsualWorstCases);
  std::vector<std::string> sets = arguments.list("SET");
  if (sets.empty()) sets = {std::string(usualGameOf(bot).name())};

  const std::vector<ListedPosition> positions = loadPositions(sets, options);
  const std::atomic<bool>& stop = catchInterrupt();
  const Grading grading = Grading::of(bot, positions, options.seed().value_or(1), threads, stop);
  print(options.isOn("json") ? grading.json() + '\n' : options.isOn("csv") ? grading.csv() : grading.text(worstCases));
  if (stop) note(worded(Message("grade.stopped")));
  for (const std::string_view line : text::split(grading.gaveUpOn, "\r\n")) note(text::printable(line));
  return stop || !grading.gaveUpOn.empty() ? Exit::Failed : Exit::Done;
}

}  // namespace

Command gradeCommand() {
  std::vector<Flag> thinking = flags::thinking();
  thinking.front().help = "The bot's time for a position (default: 0.1)";
  return {"grade",
          "Score a bot on positions with known values",
          flags::join({{{"BOT", "", "A name, NAME:time=0.1 or 'exec:COMMAND'", Flag::Kind::Value, true},
                        {"SET", "",
                         flags::gameNames() + " for the built-in set, or your own puzzles, positions or folders "
                                              "(default: the first game that the bot plays)",
                         Flag::Kind::List},
                        flags::countOfASet(),
                        {"--worst", "N", "How many of its worst cases to show (default: 3)"}},
                       thinking,
                       {{"--timeout", "SECONDS", "How long to wait for an outside bot"},
                        {"--seed", "N", "The seed of the bot (default: 1)"},
                        flags::json(),
                        {"--csv", "", "Print CSV, a row for each position", Flag::Kind::Switch}}}),
          {"grade greedy dots --count 40", "grade 'exec:python3 examples/bots/brute.py' cascadia --count 20"},
          runGrade};
}

}  // namespace kibitzer::cli

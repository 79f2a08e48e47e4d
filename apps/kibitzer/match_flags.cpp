#include "match_flags.h"

#include "flags.h"
#include "input.h"
#include "match/openings.h"
#include "match/outside/named_files.h"
#include "terminal/console.h"
#include "terminal/language.h"

namespace kibitzer::cli {

std::vector<Flag> gamePlayingFlags() {
  return flags::join(
      {{{"--opening", "MOVES", "Random moves that start each deal, in a game without chance (default: up to 4)"},
        {"--openings", "FILE", "Start each deal with the next opening of this file, one a row"}},
       flags::settings(),
       flags::thinking(),
       {{"--clock", "SECONDS[+MORE]", "Each bot's time for a whole game, and what each move adds to it"},
        {"--timeout", "SECONDS", "When a silent outside bot forfeits (default: twice --time, plus 1)"},
        {"--bot-memory", "MiB", "The most for an outside bot (default: 2048 in a tournament, and else no limit)"}}});
}

match::MatchOptions readMatchOptions(const Arguments& arguments) {
  match::MatchOptions options = match::MatchOptions::read(arguments.options);
  if (const std::optional<std::string> path = arguments.options.text("openings")) {
    options.readOpenings = [path](const Position& start) {
      return loadFile(*path, [&](const std::string& bytes) { return match::readOpenings(bytes, start); });
    };
  }
  return options;
}

std::vector<std::string> inputsOfBots(const std::vector<match::Contestant>& bots, const service::Options& options) {
  std::vector<std::string> paths;
  if (const std::optional<std::string> openings = options.text("openings")) paths.push_back(*openings);
  for (const match::Contestant& bot : bots) {
    for (const match::NamedFile& file : match::filesNamedBy(bot.spec.command)) paths.push_back(file.path);
  }
  return paths;
}

Exit noteInterruption(const service::Options& options) {
  note(worded(Message(options.has("save") ? "tournament.interrupted_saved" : "tournament.interrupted")));
  return Exit::Failed;
}

}  // namespace kibitzer::cli

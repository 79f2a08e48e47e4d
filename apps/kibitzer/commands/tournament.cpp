#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

#include "flags.h"
#include "input.h"
#include "match/tournament/director.h"
#include "match_flags.h"
#include "match_output.h"
#include "service/games.h"
#include "terminal/console.h"
#include "terminal/language.h"
#include "terminal/progress_bar.h"
#include "text/words.h"
#include "value_lists.h"

namespace kibitzer::cli {
namespace {

/// A bot starts in its own folder, where a relative path to the sandbox would lead nowhere.
std::optional<std::string> sandboxOf(const service::Options& options) {
  const std::optional<std::string> command = options.text("sandbox");
  if (std::error_code absent; !command || !std::filesystem::is_regular_file(*command, absent)) return command;
  return text::shellWord(std::filesystem::absolute(*command).string());
}

std::vector<match::Entry> entriesOf(const Game& game, const Arguments& arguments) {
  std::vector<match::Entry> entries;
  bool unguarded = false;
  for (const std::string& word : arguments.list("ENTRANTS")) {
    std::error_code absent;
    const bool isBot = std::ranges::count(game.botNames(), word) > 0;
    if (isBot || !std::filesystem::is_directory(word, absent)) {
      if (!isBot && word.find(':') == std::string::npos &&
          (std::filesystem::path(word).has_parent_path() || std::filesystem::exists(word, absent)))
        throw FileError(word, InputError(Message("tournament.not_a_folder")));
      for (service::BotSpec& spec : flags::readBots(withListsSpelledOut(game, {word})))
        entries.push_back({{std::move(spec)}});
      continue;
    }
    const match::FolderOfBots folder = match::readFolderOfBots(word, game, sandboxOf(arguments.options));
    if (!folder.others.empty())
      note(text::printable(worded(Message(
          "tournament.not_bots", {{"folder", word}, {"names", fmt::format("{}", fmt::join(folder.others, ", "))}}))));
    entries.insert(entries.end(), folder.entries.begin(), folder.entries.end());
    unguarded |= !folder.entries.empty() && !arguments.options.has("sandbox");
  }
  if (unguarded) note(worded(Message("tournament.no_sandbox")));
  return entries;
}

Exit runTournament(const Arguments& arguments) {
  const service::Options& options = arguments.options;
  const Game& game = service::gameNamed(*options.text("GAME"));
  const std::optional<int> rounds = options.integer("swiss", 1, match::kMaxEntrants);
  auto setup = match::TournamentSetup::of(game, entriesOf(game, arguments), flags::readSettings(arguments),
                                          readMatchOptions(arguments), rounds);
  const MatchOutput output(options, inputsOfBots(setup.bots, options));
  if (const size_t played = setup.tournament.games.size(); played > 0)
    note(worded(Message("tournament.resumed", {{"count", played}})));
  if (!setup.changed.empty())
    note(text::printable(
        worded(Message("tournament.changed", {{"names", fmt::format("{}", fmt::join(setup.changed, ", "))}}))));
  {
    ProgressBar bar("games");
    setup.running.progress = [&](int64_t done, int64_t total) { bar.show(done, total); };
    setup.running.suspensions = &countSuspensions();
    setup.running.keepRecords = options.has("report");
    match::playTournament(setup, catchInterrupt());
  }
  output.write(setup.tournament);
  return setup.tournament.complete ? Exit::Done : noteInterruption(options);
}

}  // namespace

Command tournamentCommand() {
  std::vector<Flag> playing = gamePlayingFlags();
  std::erase_if(playing, [](const Flag& flag) { return flag.name == "--players"; });
  return {"tournament",
          "Rank many bots by games of two",
          flags::join({{{"GAME", "", flags::gameNames(), Flag::Kind::Value, true},
                        {"ENTRANTS", "", "Folders of programs, and bots as in a match", Flag::Kind::List, true},
                        {"--games", "N", "Games for each pair, half from each seat (default: 20)"},
                        {"--swiss", "ROUNDS", "Each meets so many others of like strength (default: all meet all)"}},
                       playing,
                       {{"--sandbox", "COMMAND",
                         "Start each program of a folder through this; without it, they have your rights"},
                        {"--save", "DIR", "Keep every game, and play only those that are missing there"},
                        flags::shard(),
                        flags::seed()},
                       MatchOutput::flags()}),
          {"tournament dots random greedy mirror minimax:depth=1..3 --size 3x3",
           "tournament dots class/ greedy --time 0.1 --save results --report class.html"},
          runTournament};
}

}  // namespace kibitzer::cli

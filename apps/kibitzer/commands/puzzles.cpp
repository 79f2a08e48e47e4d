#include <algorithm>
#include <filesystem>
#include <set>
#include <stdexcept>

#include <fmt/core.h>
#include "coach/game_set.h"
#include "coach/puzzle_files.h"
#include "core/files.h"
#include "flags.h"
#include "input.h"
#include "output_file.h"
#include "render/table.h"
#include "service/coach/coaching.h"
#include "service/coach/requests.h"
#include "service/coach/worksheet.h"
#include "service/games.h"
#include "service/protocol/codec.h"
#include "terminal/console.h"
#include "terminal/language.h"
#include "terminal/progress_bar.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

namespace fs = std::filesystem;
using service::PuzzleSet;

constexpr int kMostPuzzles = 1'000'000;
constexpr int kUsualOnAWorksheet = 6;

/// A game's name stays as it is, even beside a folder of that name.
std::vector<std::string> sourcesOf(const std::vector<std::string>& words) {
  std::vector<std::string> sources;
  for (const std::string& word : words) {
    const auto opened = service::findGame(word) != nullptr ? std::vector{word} : withFoldersOpened({word});
    sources.insert(sources.end(), opened.begin(), opened.end());
  }
  return sources;
}

/// The text of the set that `--out` holds already, with its comments. Throws FileError if that is damaged.
std::string keptText(const OutputFile& output) {
  const std::string& path = output.path();
  if (isStream(path) || !fs::exists(path) || fs::is_empty(path)) return service::puzzlesText({});
  return loadFile(path, [](const std::string& bytes) {
    service::readPuzzles(bytes);
    const std::string kept = text::decode(bytes);
    return kept.ends_with('\n') ? kept : kept + '\n';
  });
}

std::string countsText(const PuzzleSet& set) {
  std::vector<render::Table::Column> columns{{"theme \\ difficulty", render::Table::Align::Left}};
  for (int difficulty = 1; difficulty <= service::kHardest; ++difficulty)
    columns.push_back({std::to_string(difficulty)});
  columns.push_back({"all"});
  render::Table table(columns);
  const auto addRow = [&](const std::optional<std::string>& theme) {
    std::vector<std::string> cells{theme.value_or("all")};
    const auto add = [&](std::optional<int> difficulty) {
      cells.push_back(std::to_string(std::ranges::count_if(set, service::PuzzleFilter{theme, difficulty})));
    };
    for (int difficulty = 1; difficulty <= service::kHardest; ++difficulty) add(difficulty);
    add(std::nullopt);
    table.add(cells, {.bold = !theme});
  };
  std::set<std::string> themes;
  for (const Puzzle& puzzle : set) themes.insert(puzzle.theme);
  for (const std::string& theme : themes) addRow(theme);
  addRow(std::nullopt);
  return table.text(outputStyle());
}

/// Adds the puzzles that the file lacks, so that none is ever lost. False, with a note, if that cannot be done.
bool addToFile(const PuzzleSet& set, const OutputFile& output) {
  try {
    std::string told;
    updateFileAtomically(output.path(), [&] {
      std::string whole = keptText(output);
      PuzzleSet all = service::readPuzzles(whole);
      const size_t kept = all.size();
      service::addPuzzles(all, set);
      whole += service::puzzlesText(std::span(all).subspan(kept)).substr(service::puzzlesText({}).size());
      if (whole.size() > text::kMaxInputBytes) {
        throw FileError(output.path(),
                        InputError(Message("puzzle_search.file_limit", {{"mebibytes", text::kMaxInputBytes >> 20}})));
      }
      if (kept > 0) {
        told = fmt::format("Added {} to the {} in {}.", text::counted(std::ssize(all) - kept, "puzzle", "puzzles"),
                           kept, text::printable(output.path()));
      }
      return whole;
    });
    if (!told.empty()) note(told);
    return true;
  } catch (const std::runtime_error& error) {
    note("kibitzer: " + text::printable(errorText(error)));
  }
  note("The puzzles are printed instead.");
  return false;
}

void dropRefuted(PuzzleSet& set, const Effort& effort) {
  std::vector<std::string> refuted;
  int64_t checked = 0;
  for (ProgressBar bar("puzzles"); checked < std::ssize(set); ++checked) {
    bar.show(checked, std::ssize(set));
    if (!service::holds(set[checked], effort)) refuted.push_back(set[checked].id);
  }
  for (const std::string& id : refuted) {
    note(fmt::format("Puzzle {} is left out: a better move than its answer was found.", id));
    std::erase_if(set, [&](const service::CheckedPuzzle& puzzle) { return puzzle.id == id; });
  }
}

Exit runPuzzles(const Arguments& arguments) {
  const service::Options& options = arguments.options;
  service::Mining mining{service::coachEffort(service::Thinking::read(options), flags::readSeed(arguments))};
  mining.filter = service::PuzzleFilter::read(options, service::coachedGames());
  mining.every = static_cast<int>(options.integer("every", 1, kMostPuzzles).value_or(1));
  mining.perTheme = static_cast<int>(options.integer("per-game", 1, kMostPuzzles).value_or(1));
  const size_t count =
      options.integer("count", 1, kMostPuzzles).value_or(options.has("worksheet") ? kUsualOnAWorksheet : kMostPuzzles);
  if (options.has("worksheet") && count > service::kMostOnAWorksheet)
    throw InputError(Message("worksheet.too_many", {{"most", service::kMostOnAWorksheet}}));
  const std::vector<std::string> sources = sourcesOf(arguments.list("SOURCES"));
  std::optional<OutputFile> output;
  if (options.has("out")) keptText(output.emplace(*options.text("out"), kPuzzlesOutput, sources));
  std::optional<OutputFile> sheet;
  if (options.has("worksheet")) sheet.emplace(*options.text("worksheet"), kWorksheetOutput, sources);

  // Every source is read before the first search, so that a bad one costs no work. Text is a game's smallest form.
  PuzzleSet set;
  std::vector<std::string> games;
  for (const std::string& word : sources) {
    const PuzzleSource source = PuzzleSource::load(word);
    if (source.game) games.push_back(source.game->position->gameText());
    service::addPuzzles(set, source.puzzles);
  }
  std::erase_if(set, std::not_fn(mining.filter));
  if (options.isOn("recheck")) dropRefuted(set, mining.effort);

  const std::atomic<bool>& interrupted = catchInterrupt();
  mining.effort.stop = &interrupted;
  int64_t mined = 0;
  for (ProgressBar bar("games"); mined < std::ssize(games) && !interrupted; ++mined) {
    bar.show(mined, std::ssize(games));
    const service::GameFile game = service::readGameFile(games[mined], Purpose::Play);
    service::addPuzzles(set, service::minePuzzles(*game.position, mining, nullptr));
  }
  const bool unfinished = interrupted;
  if (mined > 0) {
    note(fmt::format("{}Searched {}, with seed {}.", unfinished ? "Stopped early. " : "",
                     text::counted(mined, "game", "games"), mining.effort.seed));
  }

  set = service::pickEvenly(set, count);
  trimToFileLimit(set);
  const bool saved = output && addToFile(set, *output);
  print(options.isOn("json")          ? protocol::toLine(service::puzzlesAnswer(set)) + '\n'
        : saved || (sheet && !output) ? countsText(set)
                                      : service::puzzlesText(set));
  if (sheet) sheet->write(service::worksheet(set, mining.effort, userLanguage()));
  if (!output && !sheet && !options.isOn("json")) note("\nTo solve puzzles, see 'kibitzer practise --help'.");
  return output && !saved ? Exit::Failed : Exit::Done;
}

}  // namespace

Command puzzlesCommand() {
  return {
      "puzzles",
      "Find puzzles in games, or pick from sets of them",
      flags::join(
          {{{"SOURCES", "", "Games, folders of games, sets of puzzles; " + flags::gameNames() + " for the built-in set",
             Flag::Kind::List, true},
            {"--out", "FILE", "Add them to the set in this file, and print only how many there are"},
            {"--worksheet", "FILE.html", "Write them as a page to print, with its key (default: 6 of them)"},
            {"--count", "N", "Keep N at most, spread over the themes and difficulties"},
            {"--per-game", "N", "Keep N of each theme from one game (default: 1)"},
            {"--every", "N", "Look at one position in N (default: 1)"},
            {"--recheck", "", "Search the puzzles of the sets again, and leave out those whose answer is beaten",
             Flag::Kind::Switch}},
           flags::puzzleFilter(),
           flags::coachThinking(),
           {flags::seed(), flags::json()}}),
      {"puzzles club-games/ --out club.puzzles", "puzzles dots --difficulty 5"},
      runPuzzles};
}

}  // namespace kibitzer::cli

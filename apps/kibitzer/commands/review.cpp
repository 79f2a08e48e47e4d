#include <algorithm>
#include <utility>

#include "coach/review_many.h"
#include "coach/review_text.h"
#include "flags.h"
#include "service/coach/coaching.h"
#include "service/coach/review_answer.h"
#include "service/protocol/codec.h"
#include "terminal/console.h"
#include "terminal/language.h"
#include "terminal/progress_bar.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

/// A bot that has a seat to itself is known by its own name.
void nameBots(const service::GameFile& file) {
  for (int seat = 0; seat < std::ssize(file.seats); ++seat) {
    const std::string& bot = file.seats[seat];
    if (bot != service::GameFile::kHuman && std::ranges::count(file.seats, bot) == 1 &&
        !service::isNamed(*file.position, seat))
      file.position->rename(seat, worded(Message("review.bot", {{"bot", text::printable(bot)}})));
  }
}

void reviewOne(const ListedGame& game, const service::Options& options, const Effort& effort,
               const std::optional<OutputFile>& page) {
  const service::GameFile& file = game.file;
  const ReviewView view{game.path == "-" ? "FILE" : game.path, userLanguage(), outputStyle(), options.isOn("all"),
                        options.has("record") ? " --record " + *options.text("record") : ""};
  noteWarnings(game.path, file.warnings());
  if (!options.isOn("json")) nameBots(file);

  // Only a terminal gets the rows at once, since a pipe that is closed early must not cost the report.
  const bool live = terminalWidth() && !options.isOn("json");
  MoveTable table(*file.position, view);
  std::string rows = table.head();
  ProgressBar bar("moves");
  int64_t done = 0;
  const int64_t total = std::ssize(file.position->history());
  const service::ReviewedGame reviewed = service::reviewGame(file, effort, [&](int ply, const Judgement& move) {
    rows += table.add(ply, move);
    if (live && !rows.empty()) {
      bar.erase();
      print(std::exchange(rows, ""));
    }
    bar.show(++done, total);
  });
  bar.erase();
  if (*effort.stop) note("Stopped early: the remaining moves were judged with the least effort.");

  const auto show = [&] {
    print(options.isOn("json") ? protocol::toLine(service::reviewAnswer(file, reviewed, {view.language})) + '\n'
                               : rows + reviewText(file, reviewed, view));
  };
  printAndSave(show, [&] {
    if (page) page->write(service::reviewReport(file, reviewed, view.language));
  });
}

Exit runReview(const Arguments& arguments) {
  const service::Options& options = arguments.options;
  const std::vector<std::string> paths = arguments.list("FILE");
  const std::vector<std::string> files = withFoldersOpened(paths);
  Effort effort = service::coachEffort(service::Thinking::read(options), flags::readSeed(arguments));
  std::optional<OutputFile> page;
  if (options.has("report")) page.emplace(*options.text("report"), kReviewReportOutput, files);
  const GameSet set = GameSet::load(files, options);
  effort.stop = &catchInterrupt();
  const bool one = files == paths && set.games.size() + set.failures.size() == 1;
  if (one && set.games.empty()) throw FileError(set.failures.front());
  if (!one || options.has("player")) return reviewMany(set, paths, options, effort, page);
  reviewOne(set.games.front(), options, effort, page);
  return Exit::Done;
}

}  // namespace

Command reviewCommand() {
  return {
      "review",
      "Judge every move of a game, or follow a player over many",
      flags::join(
          {{{"FILE", "", "A game; or several, a folder or a file of many; - for standard input", Flag::Kind::List,
             true},
            {"--all", "", "Give the reason of every move, and not only of the turning points", Flag::Kind::Switch},
            {"--player", "WHO", "Show the progress of this player, by name or by seat (default: whose games they are)"},
            {"--report", "FILE.html", "Also write a page to share"}},
           flags::coachThinking(),
           {flags::goal(),
            {"--record", "N", "Which game to read, of a file that has several (default: all)"},
            flags::notation(),
            flags::seed(),
            flags::json()}}),
      {"review examples/dots-game.txt", "review saved.txt --report review.html --language id",
       "review club-games/ --player Ana --report progress.html"},
      runReview};
}

}  // namespace kibitzer::cli

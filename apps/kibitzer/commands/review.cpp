#include "coach/review_text.h"
#include "flags.h"
#include "input.h"
#include "output_file.h"
#include "service/coach/coaching.h"
#include "service/coach/requests.h"
#include "service/protocol/codec.h"
#include "terminal/console.h"
#include "terminal/progress_bar.h"

namespace kibitzer::cli {
namespace {

Exit runReview(const Arguments& arguments) {
  const service::Options& options = arguments.options;
  const std::string path = *options.text("FILE");
  const ReviewView view{path == "-" ? "FILE" : path, service::readLanguage(options), outputStyle(), options.isOn("all"),
                        options.has("record") ? " --record " + *options.text("record") : ""};
  Effort effort = service::coachEffort(service::Thinking::read(options), flags::readSeed(arguments));
  std::optional<OutputFile> page;
  if (options.has("report")) page.emplace(*options.text("report"), kReviewReportOutput, std::span(&path, 1));
  const service::GameFile file = loadGameFile(path, options, Purpose::Play);
  noteWarnings(path, file.warnings());

  effort.stop = &catchInterrupt();
  std::optional<ProgressBar> bar("moves");
  const service::ReviewedGame reviewed =
      service::reviewGame(file, effort, view.language, [&](int done, int total) { bar->show(done, total); });
  bar.reset();
  if (*effort.stop) note("Stopped early: the remaining moves were judged with the least effort.");

  const auto show = [&] {
    print(options.isOn("json") ? protocol::toLine(service::reviewAnswer(file, reviewed, view.language)) + '\n'
                               : reviewText(file, reviewed, view));
  };
  printAndSave(show, [&] {
    if (page) page->write(service::reviewReport(file, reviewed, view.language));
  });
  return Exit::Done;
}

}  // namespace

Command reviewCommand() {
  return {"review",
          "Judge every move of a game",
          flags::join(
              {{flags::file(),
                {"--all", "", "Give the reason of every move, and not only of the turning points", Flag::Kind::Switch},
                {"--report", "FILE.html", "Also write a page to share"}},
               flags::coachThinking(),
               {flags::goal(), flags::record(), flags::notation(), flags::seed(), flags::json()}}),
          {"review examples/dots-game.txt", "review saved.txt --report review.html --language id"},
          runReview};
}

}  // namespace kibitzer::cli

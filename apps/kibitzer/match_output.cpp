#include "match_output.h"

#include "flags.h"
#include "input.h"
#include "match/archive.h"
#include "match/report/report.h"
#include "match/tournament/reports.h"
#include "terminal/console.h"
#include "terminal/language.h"

namespace kibitzer::cli {

std::vector<Flag> MatchOutput::flags() {
  return {flags::json(),
          {"--csv", "", "Print CSV, a row for each bot", Flag::Kind::Switch},
          {"--games-csv", "FILE.csv", "Also write a row for each game"},
          {"--report", "FILE.html", "Also write a page with charts"}};
}

MatchOutput::MatchOutput(const service::Options& options, std::span<const std::string> inputs)
    : json_(options.isOn("json")), csv_(options.isOn("csv")) {
  flags::refuseJsonWithCsv(options);
  const std::optional<std::string> folder = options.text("save");
  const auto open = [&](std::string_view flag, const OutputKind& kind, std::optional<OutputFile>& file) {
    const std::optional<std::string> path = options.text(flag);
    if (!path) return;
    if (folder && match::Archive::reserves(*folder, *path))
      throw FileError(*path, InputError(Message("output.reserved_name")));
    file.emplace(*path, kind, inputs, folder);
  };
  open("report", kMatchReportOutput, page_);
  open("games-csv", kGameRowsOutput, games_);
  if (page_ && games_ && resolvedPath(page_->path()) == resolvedPath(games_->path()))
    throw FileError(page_->path(), InputError(Message("output.named_twice")));
}

void MatchOutput::write(const match::Result& result) const {
  const auto show = [&] {
    if (json_) return match::writeJsonReport(result, print);
    print(csv_ ? match::csvReport(result) : match::textReport(result, outputStyle(), userLanguage()));
  };
  printAndSave(show, [&] {
    if (page_) page_->write(match::htmlReport(result, userLanguage()));
    if (games_) games_->write(result.gameRows->text());
  });
}

void MatchOutput::write(const match::Sweep& sweep) const {
  const int width = std::min(terminalWidth().value_or(80), 80);
  printAndSave(
      [&] {
        print(json_ ? sweep.json() + '\n' : csv_ ? sweep.csv() : sweep.text(outputStyle(), width, userLanguage()));
      },
      [&] {
        if (page_) page_->write(sweep.html(userLanguage()));
      });
}

void MatchOutput::write(const match::Tournament& tournament) const {
  const auto standings = match::Standings::of(tournament);
  const auto show = [&] {
    print(json_  ? match::jsonReport(tournament, standings) + '\n'
          : csv_ ? match::csvReport(tournament, standings)
                 : match::summarise(tournament, standings, userLanguage()).text(outputStyle()));
  };
  printAndSave(show, [&] {
    if (page_) page_->write(match::htmlReport(tournament, standings, userLanguage()));
    if (games_) games_->write(match::gamesCsv(tournament, standings));
  });
}

}  // namespace kibitzer::cli

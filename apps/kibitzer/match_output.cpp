#include "match_output.h"

#include "flags.h"
#include "input.h"
#include "match/archive.h"
#include "match/report/report.h"
#include "terminal/console.h"

namespace kibitzer::cli {

std::vector<Flag> MatchOutput::flags() {
  return {flags::json(),
          {"--csv", "", "Print CSV, a row for each bot", Flag::Kind::Switch},
          {"--report", "FILE.html", "Also write a page with charts"}};
}

MatchOutput::MatchOutput(const service::Options& options, std::span<const std::string> inputs)
    : json_(options.isOn("json")), csv_(options.isOn("csv")) {
  if (json_ && csv_) throw InputError(Message("output.json_and_csv"));
  const std::optional<std::string> page = options.text("report");
  if (!page) return;
  const std::optional<std::string> folder = options.text("save");
  if (folder && match::Archive::reserves(*folder, *page))
    throw FileError(*page, InputError(Message("output.reserved_name")));
  page_.emplace(*page, kMatchReportOutput, inputs, folder);
}

void MatchOutput::write(const match::Result& result) const {
  const auto show = [&] {
    if (json_) return match::writeJsonReport(result, print);
    print(csv_ ? match::csvReport(result) : match::textReport(result, outputStyle()));
  };
  printAndSave(show, [&] {
    if (page_) page_->write(match::htmlReport(result));
  });
}

}  // namespace kibitzer::cli

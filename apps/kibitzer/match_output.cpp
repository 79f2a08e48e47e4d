#include "match_output.h"

#include "core/files.h"
#include "flags.h"
#include "match/report/report.h"
#include "terminal/console.h"

namespace kibitzer::cli {

std::vector<Flag> matchOutputFlags() {
  return {flags::json(),
          {"--csv", "", "Print CSV, a row for each bot", Flag::Kind::Switch},
          {"--report", "FILE.html", "Also write a page with charts"}};
}

void checkMatchOutput(const Arguments& arguments) {
  const service::Options& options = arguments.options;
  if (options.isOn("json") && options.isOn("csv")) throw InputError("give --json or --csv, not both");
  flags::checkOutputPath(options, "report", options.text("save"));
}

void writeMatchOutput(const match::Result& result, const Arguments& arguments) {
  const service::Options& options = arguments.options;
  const auto show = [&] {
    if (options.isOn("json")) return match::writeJsonReport(result, print);
    print(options.isOn("csv") ? match::csvReport(result) : match::textReport(result, outputStyle()));
  };
  printAndSave(show, [&] {
    if (options.has("report")) writeFileAtomically(*options.text("report"), match::htmlReport(result));
  });
}

}  // namespace kibitzer::cli

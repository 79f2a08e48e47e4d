#include <fmt/core.h>

#include "command.h"
#include "flags.h"
#include "platform/system.h"
#include "render/table.h"
#include "service/json.h"
#include "service/workloads.h"
#include "terminal/console.h"
#include "terminal/progress_bar.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

struct Measure {
  const Workload& workload;
  WorkDone done;
  double seconds = 0;  ///< of the processor, so that a busy machine matters less

  uint64_t rate() const { return static_cast<uint64_t>(static_cast<double>(done.count) / seconds); }
};

std::string hex(uint64_t signature) { return fmt::format("{:08x}", signature >> 32); }

std::vector<Workload> chosenWorkloads(const std::vector<std::string>& prefixes) {
  const std::vector<Workload> all = service::allWorkloads();
  std::vector<Workload> chosen = prefixes.empty() ? all : std::vector<Workload>();
  for (const std::string& prefix : prefixes) {
    const size_t before = chosen.size();
    std::vector<std::string_view> names;
    for (const Workload& workload : all) {
      if (workload.name.starts_with(prefix)) chosen.push_back(workload);
      names.push_back(workload.name);
    }
    if (chosen.size() == before)
      throw InputError(Message("bench.unknown_workload",
                               {{"name", text::excerpt(prefix)}, {"fix", text::likelyFix(prefix, names)}}));
  }
  return chosen;
}

std::vector<Measure> measure(const std::vector<Workload>& workloads) {
  ProgressBar bar("workloads");
  std::vector<Measure> measures;
  for (const Workload& workload : workloads) {
    bar.show(std::ssize(measures), std::ssize(workloads));
    const double start = platform::processorSeconds();
    const WorkDone done = workload.run();
    constexpr double kNeverZero = 1e-6;
    measures.push_back({workload, done, platform::processorSeconds() - start + kNeverZero});
  }
  return measures;
}

Exit runBench(const Arguments& arguments) {
  const std::vector<Workload> workloads = chosenWorkloads(arguments.list("NAMES"));
  render::Table table({{"workload", render::Table::Align::Left},
                       {"count"},
                       {"", render::Table::Align::Left},
                       {"time"},
                       {"a second"},
                       {"signature"}});
  std::string entries;
  WorkDone all;
  for (const Measure& each : measure(workloads)) {
    const Workload& workload = each.workload;
    all.sign(each.done.signature);
    table.add({workload.name, text::grouped(each.done.count), workload.unit, text::duration(each.seconds),
               text::grouped(each.rate()), hex(each.done.signature)});
    entries += fmt::format(R"({}{{"name":{},"count":{},"unit":{},"seconds":{},"per_second":{},"signature":"{}"}})",
                           entries.empty() ? "" : ",", service::jsonString(workload.name), each.done.count,
                           service::jsonString(workload.unit), each.seconds, each.rate(), hex(each.done.signature));
  }
  print(arguments.options.isOn("json")
            ? fmt::format("{{\"signature\":\"{}\",\"workloads\":[{}]}}\n", hex(all.signature), entries)
            : fmt::format("{}\nSignature: {}\n", table.text(outputStyle()), hex(all.signature)));
  return Exit::Done;
}

}  // namespace

Command benchCommand() {
  return {"bench",
          "Time fixed work on each hot path, with a signature",
          {{"NAMES", "", "Only the workloads whose names start so", Flag::Kind::List}, flags::json()},
          {"bench", "bench dots/minimax --json"},
          runBench};
}

}  // namespace kibitzer::cli

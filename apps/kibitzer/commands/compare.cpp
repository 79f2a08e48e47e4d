#include "coach/position_set.h"
#include "comparison_report.h"
#include "flags.h"
#include "match/outside/outside_bot.h"
#include "output_file.h"
#include "service/json.h"
#include "service/protocol/codec.h"
#include "terminal/console.h"
#include "terminal/language.h"
#include "terminal/progress_bar.h"
#include "value_lists.h"

namespace kibitzer::cli {
namespace {

struct NamedComparison {
  std::string position;
  protocol::Flat<protocol::Comparison> comparison;
  KIBITZER_FIELDS(NamedComparison, position, comparison)
};

struct ManyComparisons {
  std::vector<NamedComparison> comparisons;
  KIBITZER_FIELDS(ManyComparisons, comparisons)
};

std::string comparisonJson(std::span<const ComparedPosition> compared, bool single) {
  const auto answerOf = [](const ComparedPosition& each) {
    return service::comparisonAnswer(each.file, each.comparison, userLanguage());
  };
  if (single) return protocol::toLine(answerOf(compared.front())) + '\n';
  ManyComparisons many;
  for (const ComparedPosition& each : compared) many.comparisons.push_back({each.name, answerOf(each)});
  return protocol::toLine(many) + '\n';
}

Exit runCompare(const Arguments& arguments) {
  const service::Options& options = arguments.options;
  flags::refuseJsonWithCsv(options);
  const service::Thinking shared = service::Thinking::read(options);
  const std::vector<std::string> words = arguments.list("FILE");
  std::vector<ListedPosition> positions = loadPositions(words, options);
  const bool single = positions.size() == 1 && positions.front().name == words.front();
  std::optional<OutputFile> page;
  if (options.has("report")) page.emplace(*options.text("report"), kMatchReportOutput, words);
  const bool trace = options.isOn("trace") || (!options.isOn("json") && options.isOn("tree")) || page;
  const uint64_t seed = flags::readSeed(arguments);

  std::vector<ComparedPosition> compared;
  ProgressBar bar("positions");
  for (ListedPosition& listed : positions) {
    if (!single) bar.show(std::ssize(compared), std::ssize(positions));
    const Game& game = listed.file.position->game();
    std::vector<service::BotSpec> methods = flags::readBots(withListsSpelledOut(game, arguments.list("bots")));
    if (methods.empty()) methods = service::usualMethods(game);
    service::Comparison comparison = service::compare(listed.file, methods, shared, seed, trace, match::makeAnyBot);
    compared.push_back({listed.name, std::move(listed.file), std::move(comparison)});
  }
  bar.erase();
  const auto show = [&] {
    print(options.isOn("json")  ? comparisonJson(compared, single)
          : options.isOn("csv") ? comparisonCsv(compared)
                                : comparisonText(compared, options.isOn("trace"), options.isOn("tree")));
  };
  printAndSave(show, [&] {
    if (page) page->write(comparisonPage(compared));
  });
  return Exit::Done;
}

}  // namespace

Command compareCommand() {
  return {
      "compare",
      "Show positions as each method sees them",
      flags::join(
          {{{"FILE", "", "Positions, folders of them or sets of puzzles; - for standard input", Flag::Kind::List, true},
            {"--bots", "BOT", "The methods (default: greedy or brute, minimax, best)", Flag::Kind::List},
            {"--trace", "", "Show the steps of greedy, brute and minimax", Flag::Kind::Switch},
            {"--tree", "", "Draw the tree of minimax with its cut-offs, as deep as fits", Flag::Kind::Switch},
            flags::countOfASet()},
           flags::thinking(),
           {flags::record(),
            flags::notation(),
            flags::seed(),
            flags::json(),
            {"--csv", "", "Print CSV, a row for each method in each position", Flag::Kind::Switch},
            {"--report", "FILE.html", "Also write a page with the boards, the steps and the trees"}}}),
      {"compare examples/dots.txt --trace", "compare examples/cascadia.txt --bots random brute best",
       "compare dots --count 20 --bots greedy minimax:depth=1..3 --time 0.1"},
      runCompare};
}

}  // namespace kibitzer::cli

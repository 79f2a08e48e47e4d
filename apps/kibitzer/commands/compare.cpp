#include "service/compare.h"

#include <fmt/core.h>

#include "command.h"
#include "flags.h"
#include "input.h"
#include "match/outside/outside_bot.h"
#include "render/table.h"
#include "service/protocol/codec.h"
#include "terminal/console.h"
#include "terminal/language.h"
#include "terminal/views.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

using render::Table;

constexpr Table::Align kLeft = Table::Align::Left;

std::string traceText(const Position& position, const service::MethodView& view, const render::Style& style) {
  if (view.trace.empty()) return "";
  Table table({{"step", kLeft}, {"move", kLeft}, {"why", kLeft}});
  for (const TraceStep& step : view.trace) table.add({step.stage, position.shown(step.move), step.note});
  return fmt::format("{}\n{}\n", style.paint("How " + text::printable(view.label) + " chooses", {.bold = true}),
                     table.text(style));
}

std::string comparisonText(const Position& position, const service::Comparison& comparison,
                           const render::Style& style) {
  std::string traces;
  Table table({{"method", kLeft}, {"move", kLeft}, {"own value"}, {"positions"}, {"time"}, {"worth"}, {"", kLeft}});
  for (const service::MethodView& view : comparison.methods) {
    traces += traceText(position, view, style);
    table.add({view.label, position.shown(view.choice.move), valueText(view.choice), text::grouped(view.examined),
               text::duration(view.seconds), view.worth ? valueText(*view.worth) : "?",
               view.worth ? std::string(kindText(view.worth->kind)) : ""});
  }
  const RatedMove& best = comparison.judgesChoice;
  const std::string legend =
      fmt::format("Worth is the move's value to the strongest bot, which values {} at {}. Seed {}.",
                  position.shown(best.move), valueText(best), comparison.seed);
  return fmt::format("{}\n{}{}\n{}", position.picture(style, ""), traces, table.text(style), paragraph(legend));
}

Exit runCompare(const Arguments& arguments) {
  const service::Thinking shared = service::Thinking::read(arguments.options);
  const std::string path = *arguments.options.text("FILE");
  const service::GameFile file = loadGameFile(path, arguments.options, Purpose::Play);
  noteWarnings(path, file.warnings());
  std::vector<service::BotSpec> methods = flags::readBots(arguments.list("bots"));
  if (methods.empty()) methods = service::usualMethods(file.position->game());
  const service::Comparison comparison = service::compare(file, methods, shared, flags::readSeed(arguments),
                                                          arguments.options.isOn("trace"), match::makeAnyBot);
  print(arguments.options.isOn("json")
            ? protocol::toLine(service::comparisonAnswer(file, comparison, userLanguage())) + '\n'
            : comparisonText(*file.position, comparison, outputStyle()));
  return Exit::Done;
}

}  // namespace

Command compareCommand() {
  return {"compare",
          "Show one position as each method sees it",
          flags::join({{flags::file(),
                        {"--bots", "BOT", "The methods (default: greedy or brute, minimax, best)", Flag::Kind::List},
                        {"--trace", "", "Show the steps of greedy, brute and minimax", Flag::Kind::Switch}},
                       flags::thinking(),
                       {flags::record(), flags::notation(), flags::seed(), flags::json()}}),
          {"compare examples/dots.txt --trace", "compare examples/cascadia.txt --bots random brute best"},
          runCompare};
}

}  // namespace kibitzer::cli

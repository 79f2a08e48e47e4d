#include <fmt/core.h>

#include <filesystem>

#include "command.h"
#include "commands/game_outputs.h"
#include "dots/notation/notation.h"
#include "dots/train/book_maker.h"
#include "dots/train/trainer.h"
#include "flags.h"
#include "input.h"
#include "service/bots.h"
#include "terminal/console.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

constexpr size_t kMostBookBytes = size_t{1} << 30;
constexpr int kMost = 100'000'000;

int countOf(const service::Options& options, std::string_view name, int usual) {
  return static_cast<int>(options.integer(name, 1, kMost).value_or(usual));
}

/// Each board is written as soon as it is done, and the file keeps the other boards that it had.
void makeBook(const OutputFile& output, const service::Options& options, dots::Solver& solver) {
  solver.setThreads(service::Thinking::read(options).threads.value_or(1));
  std::vector<dots::BookPlan> plans(dots::usualBookPlans().begin(), dots::usualBookPlans().end());
  if (const auto size = options.text("size")) {
    const dots::Grid grid = dots::readSize(*size);
    std::erase_if(plans, [&](const dots::BookPlan& plan) { return plan.grid != grid; });
    if (plans.empty()) throw options.mustBe("size", anyOf(std::vector<std::string_view>{"2x6", "3x4", "3x5", "4x4"}));
  }
  for (dots::BookPlan& plan : plans) {
    plan.exactLines = static_cast<int>(options.integer("exact-lines", 0, 8).value_or(plan.exactLines));
  }
  const Stopwatch watch;
  solver.setProgressCallback([&, next = 0.0]() mutable {
    if (watch.seconds() < next) return;
    next = watch.seconds() + 30;
    note(fmt::format("{}: {} positions examined", text::duration(watch.seconds()), text::grouped(solver.examined())));
  });
  std::map<dots::Book::Code, dots::Bounds> entries;
  if (const std::string& path = output.path(); std::filesystem::exists(path)) {
    entries = loadFile(path, [](const std::string& bytes) { return dots::Book(bytes).entries(); }, kMostBookBytes);
  }
  for (const dots::BookPlan& plan : plans) {
    const int value = dots::addToBook(plan, solver, entries);
    output.write(dots::Book::write(entries));
    note(fmt::format("{}: {} is worth {}; {} positions in the book", text::duration(watch.seconds()),
                     dots::sizeName(plan.grid), value, text::grouped(entries.size())));
  }
}

std::string model(const service::Options& options, dots::Solver& solver) {
  const uint64_t seed = options.seed().value_or(1);
  const dots::SampleSettings settings{seed, countOf(options, "games", 3000), countOf(options, "searches", 150)};
  std::vector<dots::Example> examples;
  dots::makeSamples(settings, solver, [&](const dots::Sample& sample) { examples.emplace_back(sample); });
  note(fmt::format("{} solved positions", text::grouped(examples.size())));
  const auto report = [](const dots::TrainingReport& pass) {
    note(fmt::format("pass {}: log loss {:.3f} and {:.1f}% right on positions held back", pass.epoch, pass.logLoss,
                     100 * pass.right));
  };
  return dots::writeModel(*dots::trainModel(examples, countOf(options, "passes", 3), seed, report));
}

Exit runMakeDots(const Arguments& arguments) {
  const service::Options& options = arguments.options;
  const std::string what = *options.text("WHAT");
  if (what != "book" && what != "model") {
    throw InputError(Message("dots_solver.book_or_model", {{"word", text::excerpt(what)}}));
  }
  const OutputFile output(*options.text("FILE"), what == "book" ? kDotsBookOutput : kDotsModelOutput);
  const auto solver = dots::makeSolver(service::Thinking::read(options).memoryMiB.value_or(4096) << 20);
  what == "book" ? makeBook(output, options, *solver) : output.write(model(options, *solver));
  return Exit::Done;
}

}  // namespace

Command makeDotsCommand() {
  return {"make-dots",
          "Make the opening book or the model of Dots and Boxes",
          {{"WHAT", "", "book or model", Flag::Kind::Value, true},
           {"FILE", "", "Where to write it", Flag::Kind::Value, true},
           {"--size", "RxC", "Book: remake this board alone"},
           {"--exact-lines", "N", "Book: exact values for all positions of up to N lines"},
           {"--threads", "N", "Book: threads to use (default: 1, with which the file repeats)"},
           {"--games", "N", "Model: random games whose endings are solved (default: 3000)"},
           {"--searches", "N", "Model: middle games whose proofs are sampled (default: 150)"},
           {"--passes", "N", "Model: passes over the positions (default: 3)"},
           {"--seed", "N", "Model: the seed of its games and training (default: 1)"},
           {"--memory", "MiB", "The solver's table (default: 4096)"}},
          {"make-dots book models/dots.book", "make-dots model models/dots.model"},
          runMakeDots};
}

}  // namespace kibitzer::cli

#include <fmt/core.h>

#include <filesystem>

#include "command.h"
#include "commands/game_outputs.h"
#include "core/cpu.h"
#include "dots/notation/notation.h"
#include "dots/train/book_maker.h"
#include "dots/train/network_trainer.h"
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
  const auto size = options.text("size");
  std::vector<dots::BookPlan> plans;
  std::vector<std::string> sizes;
  for (const dots::BookPlan& plan : dots::bookPlans()) {
    if (size ? plan.grid == dots::readSize(*size) : plan.builtIn) plans.push_back(plan);
    sizes.push_back(dots::sizeName(plan.grid));
  }
  if (plans.empty()) throw options.mustBe("size", anyOf(std::vector<std::string_view>(sizes.begin(), sizes.end())));
  for (dots::BookPlan& plan : plans) {
    plan.exactLines = static_cast<int>(options.integer("exact-lines", 0, 8).value_or(plan.exactLines));
  }
  const Stopwatch watch;
  solver.setProgressCallback([&, next = 0.0]() mutable {
    if (watch.seconds() < next) return;
    next = watch.seconds() + 30;
    note(fmt::format("{}: {} positions examined", text::duration(watch.seconds()), text::grouped(solver.examined())));
  });
  dots::Book::Contents contents;
  if (const std::string& path = output.path(); std::filesystem::exists(path)) {
    contents = loadFile(path, [](const std::string& bytes) { return dots::Book(bytes).contents(); }, kMostBookBytes);
  }
  for (const dots::BookPlan& plan : plans) {
    dots::addToBook(plan, solver, contents);
    output.write(dots::Book::write(contents));
    const auto value = contents.proofs.find(*dots::Book::codeOf(dots::Board(plan.grid, 2)));
    note(fmt::format("{}: {} is {}; {} positions in the book", text::duration(watch.seconds()),
                     dots::sizeName(plan.grid),
                     value == contents.proofs.end() ? "estimated" : fmt::format("worth {}", value->second.low),
                     text::grouped(contents.proofs.size() + contents.estimates.size())));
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

/// It goes on from the network in the file, if there is one, and writes the file after every round.
void makeNetwork(const OutputFile& output, const service::Options& options) {
  const service::Thinking thinking = service::Thinking::read(options);
  const int visits = static_cast<int>(options.integer("visits", 0, kMost).value_or(64));
  const dots::NetworkTraining training{.visits = visits,
                                       .games = countOf(options, "games", 3000),
                                       .seconds = thinking.seconds,
                                       .passes = countOf(options, "passes", 3),
                                       .rate = static_cast<float>(options.positive("rate", 1).value_or(0.007)),
                                       .seed = options.seed().value_or(1),
                                       .threads = thinking.threads.value_or(1)};
  Random random(training.seed);
  const bool resumes = std::filesystem::exists(output.path()) && !std::filesystem::is_empty(output.path());
  const auto start =
      resumes ? loadFile(output.path(), dots::readNetwork, 2 * sizeof(dots::Network)) : dots::randomNetwork(random);
  const Stopwatch watch;
  dots::trainNetwork(*start, training, [&](const dots::Network& network, const dots::NetworkProgress& progress) {
    output.write(dots::writeNetwork(network));
    note(fmt::format("{}: {} games, {} positions; on new ones, log loss {:.3f} for values and {:.3f} for moves",
                     text::duration(watch.seconds()), text::grouped(progress.games), text::grouped(progress.lessons),
                     progress.fresh.meanForQuestions(), progress.fresh.meanForPolicies()));
  });
}

Exit runMakeDots(const Arguments& arguments) {
  const service::Options& options = arguments.options;
  const std::string what = *options.text("WHAT");
  const std::string path = *options.text("FILE");
  const auto solver = [&] {
    return dots::makeSolver(
        service::Thinking::read(options).memoryMiB.value_or(std::min<size_t>(4096, spareMemoryMiB())) << 20);
  };
  if (what == "book") {
    makeBook(OutputFile(path, kDotsBookOutput), options, *solver());
  } else if (what == "model") {
    const OutputFile output(path, kDotsModelOutput);
    output.write(model(options, *solver()));
  } else if (what == "network") {
    makeNetwork(OutputFile(path, kDotsNetworkOutput), options);
  } else {
    throw InputError(Message("dots_solver.what_to_make", {{"word", text::excerpt(what)}}));
  }
  return Exit::Done;
}

}  // namespace

Command makeDotsCommand() {
  return {"make-dots",
          "Make the opening book, the model or the network of Dots and Boxes",
          {{"WHAT", "", "book, model or network", Flag::Kind::Value, true},
           {"FILE", "", "Where to write it", Flag::Kind::Value, true},
           {"--size", "RxC", "Book: remake this board alone"},
           {"--exact-lines", "N", "Book: exact values for all positions of up to N lines"},
           {"--threads", "N", "Book and network: threads to use (default: 1, with which the file repeats)"},
           {"--games", "N", "Model and network: games to learn from (default: 3000)"},
           {"--searches", "N", "Model: middle games whose proofs are sampled (default: 150)"},
           {"--passes", "N", "Model and network: passes over the positions (default: 3)"},
           {"--visits", "N", "Network: of the search for each move; 0 learns from endings alone (default: 64)"},
           {"--rate", "R", "Network: the first learning rate (default: 0.007)"},
           {"--time", "SECONDS", "Network: end by then, even with fewer games"},
           {"--seed", "N", "Model and network: the seed of its games and training (default: 1)"},
           {"--memory", "MiB", "Book and model: the solver's table (default: 4096)"}},
          {"make-dots book models/dots.book", "make-dots model models/dots.model",
           "make-dots network my.network --games 1000"},
          runMakeDots};
}

}  // namespace kibitzer::cli

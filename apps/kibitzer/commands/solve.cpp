#include <fmt/core.h>

#include <algorithm>

#include "board_picture.h"
#include "core/cpu.h"
#include "flags.h"
#include "input.h"
#include "match/plan.h"
#include "service/games.h"
#include "shard_files.h"
#include "solve_checkpoints.h"
#include "solve_output.h"
#include "terminal/console.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

service::GameFile positionOf(const service::Options& options) {
  if (options.has("FILE") == options.has("size")) throw InputError(Message("solve.file_or_size"));
  if (const auto path = options.text("FILE")) {
    if (options.has("start")) throw InputError(Message("solve.start_with_file"));
    service::GameFile file = loadGameFile(*path, options, Purpose::Play);
    noteWarnings(*path, file.warnings());
    return file;
  }
  service::Settings settings;
  for (const char* key : {"size", "start", "notation"}) {
    if (const auto value = options.text(key)) settings.emplace_back(key, *value);
  }
  const auto solved = std::ranges::find_if(service::adapters(), &service::Adapter::solver);
  return {service::startGame((*solved)->game(), settings, {})};
}

/// A line on standard error, at ever longer gaps so that a log stays short.
auto progressNotes() {
  return [watch = Stopwatch(), next = 2.0](service::Range value, int solved, uint64_t examined) mutable {
    if (watch.seconds() < next) return;
    next = watch.seconds() + std::clamp(watch.seconds() / 4, 2.0, 60.0);
    note(fmt::format("{}: the value is {}; {} solved; {} positions", text::duration(watch.seconds()), rangeText(value),
                     solved, text::grouped(examined)));
  };
}

Exit runSolve(const Arguments& arguments) {
  const service::Options& options = arguments.options;
  service::SolveQuestion question =
      service::SolveQuestion::of(service::Question::read(options), !options.isOn("no-book"));
  service::GameFile file = positionOf(options);
  if (options.has("before")) file.rewindToBefore(options.at("before"));
  question.effort.stop = &catchInterrupt();
  question.resultOnly = options.isOn("result");
  // A machine often runs a shard on each of its cores.
  const int shares = options.has("shard") ? std::max(1, coreCount() / question.effort.threads) : 1;
  if (!question.effort.memoryMiB) question.effort.memoryMiB = std::max<size_t>(1, spareMemoryMiB() / shares);
  if (const auto path = options.text("after"))
    question.solvedParts = readSolveShards(shardsAt({&*path, 1}).paths).parts();
  if (options.has("svg") && options.has("shard"))
    throw InputError(Message("option.not_both", {{"first", "--svg"}, {"second", "--shard"}}));
  const BoardPicture picture(options);
  SolveCheckpoints checkpoints(*file.position, options, question);
  question.progress = progressNotes();
  if (const auto typed = options.text("shard")) {
    const match::Shard shard = match::Shard::parse(*typed);
    const service::SolvedShard solved = service::solveShard(file, question, shard.index, shard.count);
    print(solved.line + '\n');
    if (!solved.finished) note("The shard is unfinished.");
    checkpoints.end(solved.finished);
    return solved.finished && !checkpoints.failed() ? Exit::Done : Exit::Failed;
  }
  const service::SolveAnswer answer = service::solve(file, question);
  writeSolveOutput(file, answer, arguments);
  checkpoints.end(answer.finished);
  const std::vector<RatedMove>& moves = answer.timed.advice.moves;
  picture.write(*file.position, moves.empty() ? "" : moves.front().move);
  return checkpoints.failed() ? Exit::Failed : Exit::Done;
}

}  // namespace

Command solveCommand() {
  return {
      "solve",
      "Find exact values in two-player Dots and Boxes",
      {{"FILE", "", "A position or a game; - for standard input"},
       {"--size", "RxC", "Solve the empty board of this size in place of a file"},
       {"--start", "START", "With --size: swedish (border drawn) or icelandic (two sides drawn)"},
       flags::record(),
       flags::before(),
       flags::notation(),
       {"--all", "", "Find the value of every line", Flag::Kind::Switch},
       {"--result", "", "Prove only who wins, and not by how much", Flag::Kind::Switch},
       {"--no-book", "", "Prove everything afresh", Flag::Kind::Switch},
       {"--time", "SECONDS", "Stop then, with the bounds so far (default: no limit)"},
       {"--work", "N", "Stop after N positions, on one thread, so that the answer repeats"},
       {"--threads", "N", "Threads to use (default: all cores)"},
       {"--memory", "MiB", "Memory to use at most (default: half of what the machine or container has)"},
       {"--checkpoint", "FILE", "Save what is proved there, and resume from it (default: a file in the data folder)"},
       {"--no-checkpoint", "", "Neither save nor resume", Flag::Kind::Switch},
       {"--checkpoint-every", "SECONDS", "How often to save (default: 60 or more)"},
       {"--shard", "I/N", "Solve one of N parts, and print it as JSON for merge"},
       {"--after", "FOLDER", "Go on from what an earlier round of shards has proved"},
       {"--seed", "N", "Accepted, and of no effect: a solve draws nothing at random"},
       flags::json(),
       BoardPicture::flag()},
      {"solve examples/dots.txt --all", "solve --size 3x4 --no-book",
       "solve --size 4x5 --memory 16000 --checkpoint 4x5.checkpoint"},
      runSolve};
}

}  // namespace kibitzer::cli

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <system_error>

#include "flags.h"
#include "input.h"
#include "match/plan.h"
#include "output_file.h"
#include "service/games.h"
#include "solve_output.h"
#include "terminal/console.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

constexpr size_t kMostCheckpointBytes = size_t{1} << 30;
constexpr size_t kCheckpointBytesAMiB = (size_t{1} << 20) / 16;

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

/// A checkpoint is held in memory, of which it may have a sixteenth. With less, the next save would drop its proofs.
std::string readCheckpoint(const FileKind& kind, const std::string& path, std::optional<size_t> memoryMiB) {
  std::error_code unreadable;
  const uintmax_t neededMiB = std::filesystem::file_size(path, unreadable) / kCheckpointBytesAMiB;
  const auto check = [&](std::string bytes) {
    unseal(kind, bytes);
    return bytes;
  };
  if (unreadable || !memoryMiB || *memoryMiB >= neededMiB) return loadFile(path, check, kMostCheckpointBytes);
  throw FileError(path, InputError(Message("solve.checkpoint_too_large", {{"mebibytes", neededMiB}})));
}

/// Only the first save of a new checkpoint, which comes before any work, ends the solve if it fails. After a later
/// failure the solve goes on, with `unsaved` set until a save succeeds.
void addCheckpoint(const Game& game, const service::Options& options, service::SolveQuestion& question, bool& unsaved) {
  question.checkpointSeconds = options.positive("checkpoint-every", service::kMaxSeconds);
  const auto path = options.text("checkpoint");
  if (!path && question.checkpointSeconds) throw InputError(Message("solve.needs_checkpoint"));
  if (!path) return;
  const FileKind& kind = service::solverOf(game).checkpointKind();
  const OutputFile output(*path, {.name = "output_kind.solve_checkpoint", .readBack = true, .magic = kind.magic});
  question.checkpoint = [output, &unsaved, begun = std::filesystem::exists(*path)](const std::string& bytes) mutable {
    try {
      output.write(bytes);
      begun = true;
      unsaved = false;
    } catch (const std::runtime_error& error) {
      if (!begun) throw;
      if (!unsaved) note("kibitzer: the checkpoint is not saved: " + text::printable(errorText(error)));
      unsaved = true;
    }
  };
  if (!std::filesystem::exists(*path)) return;
  question.resumeFrom = readCheckpoint(kind, *path, question.effort.memoryMiB);
  note(fmt::format("Resuming from {}.", text::printable(*path)));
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
  const service::GameFile file = positionOf(options);
  question.effort.stop = &catchInterrupt();
  bool unsaved = false;
  addCheckpoint(file.position->game(), options, question, unsaved);
  question.progress = progressNotes();
  if (const auto typed = options.text("shard")) {
    const match::Shard shard = match::Shard::parse(*typed);
    const service::SolvedShard solved = service::solveShard(file, question, shard.index, shard.count);
    print(solved.line + '\n');
    if (!solved.finished) note("The shard is unfinished.");
    return solved.finished && !unsaved ? Exit::Done : Exit::Failed;
  }
  writeSolveOutput(file, service::solve(file, question), arguments);
  return unsaved ? Exit::Failed : Exit::Done;
}

}  // namespace

Command solveCommand() {
  return {"solve",
          "Find exact values in two-player Dots and Boxes",
          {{"FILE", "", "A position or a game; - for standard input"},
           {"--size", "RxC", "Solve the empty board of this size in place of a file"},
           {"--start", "START", "With --size: swedish (border drawn) or icelandic (two sides drawn)"},
           flags::record(),
           flags::notation(),
           {"--all", "", "Find the value of every line", Flag::Kind::Switch},
           {"--no-book", "", "Prove everything afresh", Flag::Kind::Switch},
           {"--time", "SECONDS", "Stop then, with the bounds so far (default: no limit)"},
           {"--work", "N", "Stop after N positions, on one thread, so that the answer repeats"},
           {"--threads", "N", "Threads to use (default: all cores)"},
           {"--memory", "MiB", "Memory to use at most (default: 2048)"},
           {"--checkpoint", "FILE", "Save what is proved there, and resume from it"},
           {"--checkpoint-every", "SECONDS", "How often to save (default: 60)"},
           {"--shard", "I/N", "Solve one of N parts, and print it as JSON for merge"},
           {"--seed", "N", "Accepted, and of no effect: a solve draws nothing at random"},
           flags::json()},
          {"solve examples/dots.txt --all", "solve --size 3x4 --no-book",
           "solve --size 4x5 --memory 16000 --checkpoint 4x5.checkpoint"},
          runSolve};
}

}  // namespace kibitzer::cli

#include "solve_checkpoints.h"

#include <fmt/core.h>

#include <filesystem>
#include <stdexcept>
#include <system_error>

#include "core/files.h"
#include "core/hash.h"
#include "data_folder.h"
#include "input.h"
#include "output_file.h"
#include "terminal/console.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

constexpr size_t kMostCheckpointBytes = size_t{1} << 30;
constexpr size_t kCheckpointBytesAMiB = (size_t{1} << 20) / 16;
/// A solve that is stopped sooner than this leaves no file behind.
constexpr double kSecondsWorthSaving = 30;

/// A checkpoint is held in memory, of which it may have a sixteenth. With less, the next save would drop its proofs.
std::string readCheckpoint(const FileKind& kind, const std::string& path, size_t memoryMiB) {
  std::error_code unreadable;
  const uintmax_t neededMiB = std::filesystem::file_size(path, unreadable) / kCheckpointBytesAMiB;
  if (!unreadable && memoryMiB < neededMiB) {
    throw FileError(path, InputError(Message("solve.checkpoint_too_large", {{"mebibytes", neededMiB}})));
  }
  const auto check = [&](std::string bytes) {
    unseal(kind, bytes);
    return bytes;
  };
  std::string bytes = loadFile(path, check, kMostCheckpointBytes);
  note(fmt::format("Resuming from {}.", text::printable(path)));
  return bytes;
}

}  // namespace

SolveCheckpoints::SolveCheckpoints(const Position& position, const service::Options& options,
                                   service::SolveQuestion& question) {
  question.checkpointSeconds = options.positive("checkpoint-every", service::kMaxSeconds);
  const FileKind& kind = service::solverOf(position.game()).checkpointKind();
  if (options.isOn("no-checkpoint") && (options.has("checkpoint") || question.checkpointSeconds)) {
    throw InputError(Message("solve.checkpoint_or_not"));
  }
  if (const auto path = options.text("checkpoint")) {
    useNamedFile(*path, kind, question);
  } else if (!options.isOn("no-checkpoint") && !question.effort.work) {  // a fixed work must repeat its answer
    // An easier question about the same position must not finish, and delete the file of a harder one.
    const uint64_t job =
        xxHash(fmt::format("{} {} {} {} {}", position.positionText(), options.text("shard").value_or(""), question.all,
                           question.book, question.resultOnly));
    ownPath_ = fmt::format("{}/solves/{:016x}.checkpoint", dataFolder(), job);
    useOwnFile(kind, question);
  }
}

/// Only the first save of a new checkpoint, which comes before any work, ends the solve if it fails.
void SolveCheckpoints::useNamedFile(const std::string& path, const FileKind& kind, service::SolveQuestion& question) {
  const OutputFile output(path, {.name = "output_kind.solve_checkpoint", .readBack = true, .magic = kind.magic});
  begun_ = std::filesystem::exists(path);
  if (begun_) question.resumeFrom = readCheckpoint(kind, path, *question.effort.memoryMiB);
  question.checkpoint = [this, output](const std::string& bytes) {
    try {
      output.write(bytes);
      begun_ = true;
      unsaved_ = false;
    } catch (const std::runtime_error& error) {
      if (!begun_) throw;
      noteFailure(error);
    }
  };
}

/// Nobody asked for this file, so no trouble with it ends the solve.
void SolveCheckpoints::useOwnFile(const FileKind& kind, service::SolveQuestion& question) {
  try {
    if (std::error_code unknown; std::filesystem::exists(*ownPath_, unknown)) {
      question.resumeFrom = readCheckpoint(kind, *ownPath_, *question.effort.memoryMiB);
    }
  } catch (const std::runtime_error& error) {
    note("kibitzer: solving without a checkpoint: " + text::printable(errorText(error)));
    ownPath_.reset();
    return;
  }
  question.checkpointIsDue = [watch = Stopwatch(), least = question.checkpointSeconds.value_or(kSecondsWorthSaving)] {
    return watch.seconds() >= least;
  };
  question.checkpoint = [this](const std::string& bytes) {
    try {
      std::filesystem::create_directories(std::filesystem::path(*ownPath_).parent_path());
      writeFileAtomically(*ownPath_, bytes);
      if (!begun_) note(fmt::format("Saved to {}. The same command goes on from there.", text::printable(*ownPath_)));
      begun_ = true;
      unsaved_ = false;
    } catch (const std::runtime_error& error) {
      noteFailure(error);
    }
  };
}

void SolveCheckpoints::noteFailure(const std::exception& error) {
  if (!unsaved_) note("kibitzer: the checkpoint is not saved: " + text::printable(errorText(error)));
  unsaved_ = true;
}

void SolveCheckpoints::end(bool finished) const {
  if (std::error_code ignored; finished && ownPath_) std::filesystem::remove(*ownPath_, ignored);
}

}  // namespace kibitzer::cli

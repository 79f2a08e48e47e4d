#include <fmt/core.h>

#include <filesystem>

#include "cascadia/train/folder.h"
#include "command.h"
#include "commands/game_outputs.h"
#include "core/cpu.h"
#include "flags.h"
#include "input.h"
#include "match/plan.h"
#include "terminal/console.h"
#include "terminal/progress_bar.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

using cascadia::Trainer;
using cascadia::TrainingFolder;

constexpr int64_t kUsualGames = 400'000;
constexpr double kSecondsBetweenCheckpoints = 60;

/// The run in the folder, or a new one. More games make a run longer. Other flags that disagree with it are refused, so
/// that it is not lost.
std::unique_ptr<Trainer> trainerOf(const TrainingFolder& folder, const Arguments& arguments) {
  const service::Options& options = arguments.options;
  const std::optional<int64_t> games = options.integer("games", 1, Trainer::kMostGames);
  if (std::unique_ptr<Trainer> trainer = folder.resume()) {
    const cascadia::TrainingPlan& plan = trainer->plan();
    if (games.value_or(plan.games) >= plan.games && options.seed().value_or(plan.seed) == plan.seed) {
      if (games > plan.games) trainer->extend(*games);
      return trainer;
    }
    throw InputError(Message(
        "training.other_plan",
        {{"folder", text::excerpt(*options.text("out"))}, {"games", plan.games}, {"seed", std::to_string(plan.seed)}}));
  }
  if ((options.has("shard") || options.isOn("gather")) && !options.has("seed")) {
    throw InputError(Message("training.needs_seed"));
  }
  const auto start = options.has("from") ? cascadia::Model::chosen(options.text("from")) : nullptr;
  return std::make_unique<Trainer>(cascadia::TrainingPlan{games.value_or(kUsualGames), flags::readSeed(arguments)},
                                   start.get());
}

/// The checkpoint needs no check here, since it is read before it is replaced.
void checkOutputs(const TrainingFolder& folder, const std::string& path) {
  if (std::filesystem::exists(path) && !std::filesystem::is_directory(path))
    throw FileError(path, InputError(Message("training.not_a_folder")));
  const OutputFile model(folder.modelPath(), kCascadiaModelOutput, {}, path);
  const OutputFile curve(folder.curvePath(), kLearningCurveOutput, {}, path);
}

/// Over the last twentieth of what was played.
std::optional<double> recentScore(const Trainer& trainer) {
  cascadia::ScoreSums sums;
  for (const cascadia::ScoreSums& part : std::span(trainer.curve()).subspan(trainer.curve().size() * 19 / 20))
    sums.add(part);
  return sums.standardGames > 0 ? std::optional(sums.standard / static_cast<double>(sums.standardGames)) : std::nullopt;
}

std::string standing(const Trainer& trainer) {
  const std::optional<double> score = recentScore(trainer);
  return fmt::format("{} of {} games, seed {}{}", text::grouped(trainer.games()), text::grouped(trainer.plan().games),
                     trainer.plan().seed,
                     score ? fmt::format("; four players on the A cards average {:.2f}", *score) : "");
}

void selfPlay(Trainer& trainer, const TrainingFolder& folder, int threads) {
  const std::atomic<bool>& stop = catchInterrupt();
  folder.save(trainer);  // a folder that cannot be written is found out at once
  while (!trainer.finished() && !stop) {
    {
      ProgressBar bar("games");
      for (const Stopwatch watch; !trainer.finished() && !stop && watch.seconds() < kSecondsBetweenCheckpoints;) {
        bar.show(trainer.games(), trainer.plan().games);
        trainer.playRound(threads);
      }
    }
    folder.save(trainer);
    if (!trainer.finished() && !stop) note(standing(trainer));
  }
}

Exit runTrain(const Arguments& arguments) {
  const service::Options& options = arguments.options;
  if (options.has("shard") && options.isOn("gather")) throw InputError(Message("training.shard_or_gather"));
  const match::Shard shard = match::Shard::parse(options.text("shard").value_or("1/1"));
  const int64_t shardGames =
      options.integer("shard-games", 1, TrainingFolder::kMostShardGames).value_or(TrainingFolder::kUsualShardGames);
  const int threads = service::Thinking::read(options).threads.value_or(coreCount());
  const TrainingFolder folder(*options.text("out"));
  checkOutputs(folder, *options.text("out"));
  const std::unique_ptr<Trainer> trainer = trainerOf(folder, arguments);
  if (options.has("shard")) {
    const int64_t played = folder.playShard(*trainer, shard.index, shard.count, shardGames, threads);
    note(fmt::format("Shard {}/{} played {}.", shard.index, shard.count, text::counted(played, "game", "games")));
    return Exit::Done;
  }
  if (options.isOn("gather")) {
    folder.gather(*trainer, threads);
  } else {
    selfPlay(*trainer, folder, threads);
  }
  print(fmt::format("{}\nmodel: {}\ncurve: {}\n", standing(*trainer), text::printable(folder.modelPath()),
                    text::printable(folder.curvePath())));
  if (trainer->finished() || options.isOn("gather")) return Exit::Done;
  note("Interrupted. The same command goes on from here.");
  return Exit::Failed;
}

}  // namespace

Command trainCommand() {
  return {
      "train",
      "Learn a Cascadia model by self-play",
      {{"--out", "DIR", "Keep the model, its learning curve and a checkpoint here, and resume from there",
        Flag::Kind::Value, true},
       {"--games", "N", fmt::format("Games to learn from (default: {}); more than before extends a run", kUsualGames)},
       {"--from", "FILE", "Start a new run from this model, and not from random weights"},
       {"--threads", "N", "Threads to use (default: all cores)"},
       {"--shard", "I/N", "Only play part I of N of the next games, for --gather to learn from"},
       {"--shard-games", "N", fmt::format("Games in one shard (default: {})", TrainingFolder::kUsualShardGames)},
       {"--gather", "", "Learn from the shards in the folder", Flag::Kind::Switch},
       flags::seed()},
      {"train --out my-model --games 20000", "train --out my-model --seed 1 --shard 2/8",
       "train --out my-model --seed 1 --gather"},
      runTrain};
}

}  // namespace kibitzer::cli

#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "cascadia/train/trainer.h"

namespace kibitzer::cascadia {

/// The files of a training run. Errors in them are InputErrors that name the file.
class TrainingFolder {
 public:
  /// The games that one shard plays between two gatherings, and the most that it may be asked to.
  static constexpr int64_t kUsualShardGames = 1000;
  static constexpr int64_t kMostShardGames = 2000;

  explicit TrainingFolder(const std::string& path) : path_(path) {}

  std::string modelPath() const { return (path_ / "cascadia.model").string(); }
  std::string curvePath() const { return (path_ / "curve.svg").string(); }

  /// The run that is kept here, or nothing. A model without its checkpoint is refused, since a new run would replace
  /// it.
  std::unique_ptr<Trainer> resume() const;
  /// Writes the checkpoint, the model and the learning curve.
  void save(const Trainer& trainer) const;

  /// Plays shard `index`, from 1, of the run's next `count` times `games` games, and leaves their experiences here.
  /// Returns how many it played.
  int64_t playShard(const Trainer& trainer, int index, int count, int64_t games, int threads) const;
  /// Learns from a whole set of shards, saves, and removes them; or finishes a gathering that was cut short.
  void gather(Trainer& trainer, int threads) const;

 private:
  std::string checkpointPath() const { return (path_ / "checkpoint").string(); }
  std::string shardPath(int64_t firstGame, int index, int count) const;
  void learnFromShards(Trainer& trainer, int count, int threads) const;

  std::filesystem::path path_;
};

}  // namespace kibitzer::cascadia

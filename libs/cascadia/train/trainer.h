#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cascadia/train/optimiser.h"

namespace kibitzer::cascadia {

/// What decides the course of a training run.
struct TrainingPlan {
  int64_t games = 0;
  uint64_t seed = 0;

  /// Writes a plan to a TensorWriter, or reads it from a TensorReader.
  static void transfer(auto& file, auto& plan) {
    file.tensor("plan.games", plan.games);
    file.tensor("plan.seed", plan.seed);
  }
  friend bool operator==(const TrainingPlan& a, const TrainingPlan& b) = default;
};

/// The base scores of some self-play games, summed: the standard ones (see SelfPlayConfig) apart from the rest.
struct ScoreSums {
  int64_t standardGames = 0;
  int64_t otherGames = 0;
  double standard = 0;
  double other = 0;

  int64_t games() const { return standardGames + otherGames; }
  void add(const ScoreSums& more);
  /// Whether some games could have given these sums, as must be checked of those from a file.
  bool sound() const;
};

struct PlayedGame {
  ScoreSums score;
  std::vector<Experience> experiences;
};

/// A training run: self-play and learning in turn. Its course does not depend on the number of threads.
class Trainer {
 public:
  static constexpr int64_t kMostGames = 1'000'000'000;

  /// The run starts from the weights of `start`, or else from random ones.
  explicit Trainer(TrainingPlan plan, const Model* start = nullptr);
  /// Throws InputError for anything but an intact checkpoint.
  static std::unique_ptr<Trainer> fromCheckpoint(std::string_view bytes);
  std::string checkpoint() const;

  const TrainingPlan& plan() const { return plan_; }
  /// The games that were learnt from.
  int64_t games() const { return games_; }
  bool finished() const { return games_ >= plan_.games; }
  const Model& model() const { return optimiser_->model(); }
  /// The scores in each hundredth of the run, as far as it has come.
  const std::vector<ScoreSums>& curve() const { return curve_; }

  /// Makes the run longer. The learning rate rises again, and falls over the games that are then left.
  void extend(int64_t games);
  /// Plays the next few games, and learns from them.
  void playRound(int threads);
  /// Plays `count` games of the run, from number `first` in steps of `stride`, and learns nothing.
  std::vector<PlayedGame> play(int64_t first, int64_t stride, int64_t count, int threads) const;
  /// Learns from the next games of the run, wherever they were played.
  void learn(std::span<const PlayedGame> games, int threads);

 private:
  double progress() const;
  int64_t roundSize() const;

  TrainingPlan plan_;
  int64_t games_ = 0;
  int64_t extendedAt_ = 0;  ///< the games that had been learnt from when the run was last made longer
  std::unique_ptr<Optimiser> optimiser_;
  std::vector<ScoreSums> curve_;
};

}  // namespace kibitzer::cascadia

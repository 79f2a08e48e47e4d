#pragma once

#include <cstdint>
#include <functional>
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

  explicit Trainer(TrainingPlan plan);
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

  /// Learns from the last round's games while it plays the next round's.
  void playRound(int threads);
  /// Plays `count` games of the run, from number `first` in steps of `stride`, and learns nothing.
  std::vector<PlayedGame> play(int64_t first, int64_t stride, int64_t count, int threads) const;
  /// Learns from the next games of the run, wherever they were played.
  void learn(std::span<const PlayedGame> games);

 private:
  /// `first`, if set, is done by one of the threads before it joins the others.
  std::vector<PlayedGame> playBeside(int64_t firstGame, int64_t stride, int64_t count, int threads,
                                     const std::function<void()>& first) const;
  void optimise(std::span<const PlayedGame> games);
  int64_t roundSize() const;

  TrainingPlan plan_;
  int64_t games_ = 0;
  std::unique_ptr<Optimiser> optimiser_;
  std::vector<ScoreSums> curve_;
  std::vector<PlayedGame> waiting_;  ///< played but not yet learnt from
};

}  // namespace kibitzer::cascadia

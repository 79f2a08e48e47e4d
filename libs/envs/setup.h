#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "envs/batch.h"
#include "game/episode.h"
#include "service/bots.h"
#include "service/game_file.h"

namespace kibitzer::envs {

enum class Reward : uint8_t { Win, Score, Margin };

/// A plan that was checked, with its bots. All the games of a batch and of its copies share one.
class Setup {
 public:
  /// Throws InputError.
  explicit Setup(const Plan& plan);

  const Spaces& spaces() const { return spaces_; }
  Reward reward() const { return reward_; }
  /// Some game of the plan.
  const Episode& sample() const { return *sample_; }
  /// Takes an episode to the start of the game that the deal gives.
  void start(Episode& episode, const Deal& deal) const;

  bool hasOpponents() const { return !opponents_.empty(); }
  std::optional<int> seat() const { return seat_; }
  /// The move of the bot that sits so many places after the agent.
  std::string opponentMove(int places, const Position& position, uint64_t seed);

 private:
  struct Opponent {
    service::Thinking thinking;
    std::unique_ptr<Bot> bot;
  };

  void seatOpponents(const Plan& plan);

  const Game& game_;
  service::Settings settings_;
  std::unique_ptr<const Position> first_;
  std::unique_ptr<const Episode> sample_;
  Spaces spaces_;
  Reward reward_;
  std::vector<Opponent> opponents_;
  std::mutex thinking_;  ///< since copies of a batch may be stepped on different threads
  std::optional<int> seat_;
};

}  // namespace kibitzer::envs

#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "envs/setup.h"

namespace kibitzer::envs {

/// One game of a batch: its episode, its deal, the opponents' moves and the rewards.
class Environment {
 public:
  explicit Environment(std::shared_ptr<Setup> setup);
  Environment(const Environment& other);
  Environment& operator=(const Environment&) = delete;
  ~Environment() = default;

  const Setup& setup() const { return *setup_; }
  const Episode& episode() const { return *episode_; }
  const Standing& standing() const { return *standing_; }
  std::span<const int8_t> mask() const { return mask_; }
  const Deal& deal() const { return progress_.deal; }
  /// The seat that the caller plays now.
  int agentSeat() const { return setup_->hasOpponents() ? progress_.seat : standing_->turn; }

  /// Starts the game of that number among those of a seed, and plays on to the agent's first action.
  void start(uint64_t seed, int64_t number, const Batch::Poll& poll);
  /// Takes a legal action, and plays on to the agent's next.
  void step(int action, const Batch::Poll& poll);
  /// Writes what each player has earned since it was last paid.
  void pay(float* rewards);

 private:
  struct Progress {
    uint64_t seed = 0;
    int64_t number = 0;
    Deal deal = {};
    int seat = 0;
    int botMoves = 0;
    std::array<int, Standing::kMostSeats> paid{};  ///< the sum of each seat's rewards so far
  };

  void playOpponents(const Batch::Poll& poll);
  /// The sum of the rewards that a seat has earned by now.
  int earned(int seat) const;

  std::shared_ptr<Setup> setup_;
  std::unique_ptr<Episode> episode_;
  const Standing* standing_ = &episode_->standing();
  std::span<const int8_t> mask_ = episode_->mask();
  Progress progress_;
};

}  // namespace kibitzer::envs

#pragma once

#include <functional>

#include "core/random.h"
#include "dots/train/network_gradient.h"

namespace kibitzer::dots {

struct NetworkTraining {
  int visits = 0;  ///< of the search for each move
  int games = 0;
  std::optional<double> seconds;  ///< it ends at this time, if the games last longer
  /// How often each lesson is learned from, on average.
  int passes = 1;
  /// The learning rate falls evenly from this to a twentieth of it.
  float rate = 0;
  uint64_t seed = 1;
  int threads = 1;
};

struct NetworkProgress {
  int games = 0;
  uint64_t lessons = 0;
  Losses fresh;  ///< on lessons of the latest games, before it learned from them
};

std::shared_ptr<const Network> randomNetwork(Random& random);

/// Plays games and learns from them by turns. After each round, `report` is given the network so far.
void trainNetwork(const Network& start, const NetworkTraining& training,
                  const std::function<void(const Network&, const NetworkProgress&)>& report);

}  // namespace kibitzer::dots

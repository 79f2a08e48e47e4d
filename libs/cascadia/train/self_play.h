#pragma once

#include <cstdint>
#include <vector>

#include "cascadia/train/optimiser.h"

namespace kibitzer::cascadia {

/// A kind of game to learn from.
struct SelfPlayConfig {
  static constexpr int kStandardPlayers = 4;

  Rules rules;
  int players = kStandardPlayers;
  Scope scope = Scope::BaseScore;

  /// Draws from the mix that training uses.
  static SelfPlayConfig pick(Random& random);
  /// Four players, the A cards and the base score: the game of the published benchmarks.
  bool standard() const { return rules == Rules{} && players == kStandardPlayers && scope == Scope::BaseScore; }
};

/// Plays a game without search, adds an experience for each draft, and returns the seats' mean base score.
double playForExperience(Recorder& recorder, const SelfPlayConfig& config, uint64_t seed,
                         std::vector<Experience>& experiences);

}  // namespace kibitzer::cascadia

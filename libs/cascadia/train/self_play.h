#pragma once

#include <cstdint>
#include <vector>

#include "cascadia/engine/evaluator.h"
#include "cascadia/train/experience.h"

namespace kibitzer::cascadia {

/// A kind of game to learn from.
struct SelfPlayConfig {
  Rules rules;
  int players = kMaxPlayers;
  bool playToWin = false;
  bool rivalsHidden = false;

  /// Draws from the mix that training uses.
  static SelfPlayConfig pick(Random& random);
  /// Four players, the A cards and the base score: the game of the published benchmarks.
  bool standard() const { return rules == Rules{} && players == kMaxPlayers && !playToWin && !rivalsHidden; }
};

/// Plays a game without search, adds an experience for each draft, and returns the seats' mean base score.
double playForExperience(Evaluator& evaluator, const SelfPlayConfig& config, uint64_t seed,
                         std::vector<Experience>& experiences);

}  // namespace kibitzer::cascadia

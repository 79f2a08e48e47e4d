#pragma once

#include <algorithm>

#include "service/options.h"

namespace kibitzer::match {

/// What is left of a player's time for the whole game, and what each move adds to it.
struct GameClock {
  double seconds = 0;
  double increment = 0;

  /// "60" or "60+0.5". Throws InputError.
  static GameClock parse(const service::OptionText& given);

  /// For a bot that goes by the time for one move.
  double secondsForAMove() const { return std::min(seconds / 12 + 0.8 * increment, seconds / 2); }
};

}  // namespace kibitzer::match

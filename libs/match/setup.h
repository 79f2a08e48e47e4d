#pragma once

#include <vector>

#include "match/match.h"
#include "service/options.h"

namespace kibitzer::match {

/// A match as it was asked for, with everything that was left unsaid settled.
struct Setup {
  Plan plan;
  std::vector<Contestant> bots;  ///< one for each entrant of the plan
  RunOptions running;
  bool earlierDefaults = false;  ///< it goes on with a saved match that was begun when the defaults were others

  /// The options are named as the flags of `match`. Throws InputError.
  static Setup read(const Game& game, std::vector<Contestant> bots, service::Settings settings,
                    const service::Options& options);
};

}  // namespace kibitzer::match

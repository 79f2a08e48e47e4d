#pragma once

#include <optional>

#include "cascadia/position.h"
#include "game/bot.h"

namespace kibitzer::cascadia {

/// Puts a bot's moves in the terms of the game interface. The position must outlive it.
class AdviceBuilder {
 public:
  AdviceBuilder(const CascadiaPosition& position, const Effort& effort);

  /// A legal move, valued at `score`: the mover's base score right after it.
  RatedMove rated(const Move& move, int score) const;
  /// The same, for a bot that has not worked out that score.
  RatedMove rated(const Move& move) const;

 private:
  const CascadiaPosition& position_;
  std::optional<Score> before_;  ///< only when reasons are wanted
};

}  // namespace kibitzer::cascadia

#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "match/contestant.h"
#include "match/outcome.h"
#include "match/plan.h"

namespace kibitzer::match {

struct PlayedGame {
  Outcome outcome;
  service::GameFile file;
};

/// Plays games of a match, one at a time, with its own copy of each bot.
class Referee {
 public:
  /// Throws InputError if a bot cannot be made or the plan cannot be played.
  Referee(const Plan& plan, std::span<const Contestant> bots);

  /// Nothing if `stop` was set on the way, since a search that was cut short would falsify the game.
  std::optional<PlayedGame> play(const Fixture& fixture, const std::atomic<bool>& stop);

 private:
  struct Player {
    std::unique_ptr<Bot> bot;
    Effort effort;
    std::string spelled;
  };

  void playOpening(Position& position, const Deal& deal);

  const Plan& plan_;
  const Game& game_;
  std::vector<Player> players_;
  std::unique_ptr<Bot> opener_;
};

}  // namespace kibitzer::match

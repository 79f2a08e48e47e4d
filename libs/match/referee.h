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

/// The random moves that start each deal unless the user says otherwise; none in a game whose deals differ already.
int usualOpening(const Position& start);

/// Plays games of a match, one at a time, with its own copy of each bot.
class Referee {
 public:
  /// Throws InputError if a bot cannot be made or the plan cannot be played. `suspensions` is as in Running.
  Referee(const Plan& plan, std::span<const Contestant> bots, const std::atomic<int>* suspensions);

  /// Has each outside bot that is not running answer one request outside any game. Throws InputError if it cannot,
  /// since its forfeits would then say nothing about its strength.
  void startBots(const std::atomic<bool>& stop);

  /// Nothing if `stop` was set on the way, since a search that was cut short would falsify the game.
  std::optional<PlayedGame> play(const Fixture& fixture, const std::atomic<bool>& stop);

 private:
  struct Player {
    std::unique_ptr<Bot> bot;
    Effort effort;
    std::string label;
    std::string seat;  ///< as a saved game names it
    bool needsStart = false;
    bool outside = false;
  };

  void start(Player& player, const std::atomic<bool>& stop);
  /// Plays the file's opening for deal `number`, if there is a file, and then the random moves.
  void playOpening(Position& position, int64_t number, const Deal& deal);
  /// Adds the bot's work to `seat`.
  std::string askForMove(Player& player, const Position& position, SeatOutcome& seat) const;

  const Plan& plan_;
  const Game& game_;
  const std::atomic<int>* suspensions_;
  std::vector<Player> players_;
  std::unique_ptr<Bot> opener_;
};

}  // namespace kibitzer::match

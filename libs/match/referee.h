#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "match/contestant.h"
#include "match/game_log.h"
#include "match/outcome.h"
#include "match/outside/outside_bot.h"
#include "match/plan.h"

namespace kibitzer::match {

struct PlayedGame {
  Outcome outcome;
  service::GameFile file;
  std::string log = {};  ///< a GameLog's text
};

/// An outside bot gave no move when it was tried outside any game.
class BotDoesNotStart : public InputError {
 public:
  BotDoesNotStart(const std::string& label, const BotFault& fault);
  const BotFault& fault() const { return fault_; }

 private:
  BotFault fault_;
};

/// The turns of a game, and what its own kind counts.
service::Facts factsOf(const Position& game);

/// The random moves that start each deal unless the user says otherwise; none in a game whose deals differ already.
int usualOpening(const Position& start);

/// Plays games of a match, one at a time, with its own copy of each bot.
class Referee {
 public:
  /// Throws InputError if the plan cannot be played. `suspensions` is as in RunOptions.
  Referee(const Plan& plan, std::span<const Contestant> bots, const std::atomic<int>* suspensions);

  /// Makes a bot, and has an outside one that is not running answer one request outside any game. Throws InputError if
  /// it cannot be made, and BotDoesNotStart, since its forfeits would then say nothing about its strength.
  void start(int bot, const std::atomic<bool>& stop);
  /// Ends a bot's program and frees its tables, until it is next needed.
  void release(int bot);

  /// Nothing if `stop` was set on the way, since a search that was cut short would falsify the game.
  std::optional<PlayedGame> play(const Fixture& fixture, const std::atomic<bool>& stop);

 private:
  struct Player {
    Effort effort;
    std::string seat;  ///< as a saved game names it
    std::unique_ptr<Bot> bot = nullptr;
    OutsideBot* outside = nullptr;  ///< the same bot, if it is one
    bool started = false;
    std::optional<GameClock> clock = std::nullopt;
  };

  /// Plays the file's opening for deal `number`, if there is a file, and then the random moves.
  void playOpening(Position& position, int64_t number, const Deal& deal);
  /// Adds the bot's work to `seat`, and takes its time off its clock. Throws BotFault.
  RatedMove askForMove(Player& player, const Position& position, SeatOutcome& seat) const;
  /// Seats the bots, and plays the opening.
  PlayedGame begin(const Fixture& fixture);
  template <class Tell>
  void tellOutsideBots(const Fixture& fixture, Tell tell);

  const Plan& plan_;
  std::span<const Contestant> bots_;
  const Game& game_;
  const std::atomic<int>* suspensions_;
  std::vector<Player> players_;
  std::unique_ptr<Bot> opener_;
};

}  // namespace kibitzer::match

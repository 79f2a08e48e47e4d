#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/spool.h"
#include "match/contestant.h"
#include "match/plan.h"
#include "match/report/csv.h"
#include "match/tally.h"

namespace kibitzer::match {

/// How a plan is carried out. None of it changes the result of a game.
struct RunOptions {
  int threads = 1;  ///< games at a time
  Shard shard;
  std::optional<std::string> folder;  ///< where to save, and to resume from
  bool keepRecords = false;
  bool listGames = false;
  /// If set, it counts the times that the process was suspended, and a move that was under way is asked for again.
  const std::atomic<int>* suspensions = nullptr;
  /// Told the games counted and the games to play, at the start and after each game, from one thread at a time.
  std::function<void(int64_t, int64_t)> progress;
};

struct Result {
  Tally tally;
  Shard shard = {};
  double seconds = 0;  ///< summed over resumed runs and merged shards
  int64_t resumed = 0;
  std::optional<Spool> records = std::nullopt;      ///< as JSON with commas between, if they were to be kept
  std::optional<GameRows> gameRows = std::nullopt;  ///< if the games were to be listed

  void count(Outcome outcome);
  bool complete() const { return tally.settled() || tally.games == tally.schedule.gamesIn(shard); }
};

/// Plays a match, or one shard of it, with a bot for each entrant of the plan. Setting `stop` ends it early, with the
/// games finished so far; it is also set from here, to end the other threads' games once those are not needed.
Result runMatch(const Plan& plan, std::span<const Contestant> bots, const RunOptions& options, std::atomic<bool>& stop);

/// The result of the whole match, from its shards' journals or reports. Throws InputError unless each is there once,
/// and ChangedBot if they were played with different files of a bot.
Result mergeShards(std::span<const std::string> paths, bool ignoreFiles, bool listGames);

}  // namespace kibitzer::match

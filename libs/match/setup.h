#pragma once

#include <functional>
#include <vector>

#include "match/match.h"
#include "service/options.h"

namespace kibitzer::match {

/// What was asked of a match beside its game, its bots and its settings.
struct MatchOptions {
  static constexpr int kLongestOpening = 1000;

  service::Thinking thinking;  ///< its threads are the games at a time
  std::optional<uint64_t> seed = {};
  std::optional<std::string> players = {};  ///< as in a file
  std::optional<int64_t> games = {};
  std::optional<int64_t> opening = {};
  /// Set if a file has the openings. They can be read only once the seats, and so the start, are settled.
  std::function<Openings(const Position& start)> readOpenings = nullptr;
  std::optional<SprtQuestion> sprt = {};
  std::optional<std::string> save = {};
  std::optional<double> timeout = {};
  std::optional<GameClock> clock = {};
  std::optional<size_t> botMemoryMiB = {};
  std::optional<Shard> shard = {};
  bool ignoreFiles = false;
  bool keepRecords = false;
  bool listGames = false;
  service::Options::Spelling spelling = service::Options::Spelling::Key;

  /// From the flags of `match`. Throws InputError.
  static MatchOptions read(const service::Options& flags);
  /// Settles every option of each bot, so that equal bots are spelled alike.
  void settle(std::vector<Contestant>& bots) const;
  /// For bots that are settled.
  RunOptions runOptions(const std::vector<Contestant>& bots) const;
  std::string spelled(std::string_view name) const { return service::spelled(name, spelling); }
};

/// A match as it was asked for, with everything that was left unsaid settled.
struct Setup {
  Plan plan;
  std::vector<Contestant> bots;  ///< one for each entrant of the plan
  RunOptions running;
  bool earlierDefaults = false;  ///< it goes on with a saved match that was begun when the defaults were others

  /// Throws InputError.
  static Setup of(const Game& game, std::vector<Contestant> bots, service::Settings settings,
                  const MatchOptions& options);
};

}  // namespace kibitzer::match

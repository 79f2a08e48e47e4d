#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "match/game_clock.h"
#include "match/statistics.h"
#include "service/game_file.h"

namespace kibitzer::match {

constexpr int kMaxBots = 16;
constexpr int64_t kMaxGames = 1'000'000'000;

/// A file that decides how a bot plays.
struct FileDigest {
  std::string name;  ///< a digest too, since it comes from the bot's command
  std::string contents;
  std::string path = {};  ///< known only in the run that looked at the file
};

struct Entrant {
  std::string label;
  std::string identity;  ///< its kind and options, with digests of its model and command
  std::vector<FileDigest> files = {};
};

/// The openings of a file. The deals take them in turn.
struct Openings {
  int count = 0;
  std::string digest = {};
  std::vector<std::vector<std::string>> moves = {};  ///< known only in the run that read the file
};

/// Everything that decides the result of a match, and nothing else.
struct Plan {
  std::string release;
  std::string game;
  service::Settings settings;
  int players = 2;
  Openings openings;
  int opening = 0;  ///< moves played at random, after any from the file, before the bots take over
  int64_t games = 0;
  uint64_t seed = 0;
  std::vector<Entrant> bots;
  std::optional<SprtQuestion> sprt;
  std::optional<GameClock> clock;  ///< that each seat starts a game with

  bool selfPlay() const;
};

/// One of several parts of a job, which different machines can do.
struct Shard {
  static constexpr int kMaxCount = 1000;

  int index = 1;  ///< from 1
  int count = 1;

  /// "2/8". Throws InputError.
  static Shard parse(std::string_view text);
};

/// One game of a match. Everything counts from 0.
struct Fixture {
  int64_t game = 0;
  int64_t deal = 0;
  std::vector<int> botOfSeat;
};

/// Who sits where in each game. A round has every choice of bots for the seats, each in every rotation, on one deal.
/// Copies of one bot would only repeat themselves on one deal, so they get a new deal for every game.
class Schedule {
 public:
  explicit Schedule(const Plan& plan);

  int64_t roundSize() const { return std::ssize(tables_) * players_; }
  Fixture fixture(int64_t game) const;

  /// Rounds are dealt out to the shards in turn.
  int shardOf(int64_t game, int shards) const { return static_cast<int>(game / roundSize() % shards) + 1; }
  int64_t gamesIn(const Shard& shard) const;
  /// The game that a shard plays after `played` others.
  int64_t gameOf(const Shard& shard, int64_t played) const;

 private:
  int players_;
  int64_t games_;
  uint64_t seed_;
  bool selfPlay_;
  std::vector<std::vector<int>> tables_;
};

}  // namespace kibitzer::match

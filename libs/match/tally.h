#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

#include "match/outcome.h"
#include "match/plan.h"
#include "match/statistics.h"

namespace kibitzer::match {

/// Means by name, in the order in which the names first came.
using NamedMeans = std::vector<std::pair<std::string, Mean>>;

/// The scores of one bot, or of all seats together, with the deal as the unit. A forfeited game has none.
struct Scores {
  Mean total;
  NamedMeans lines;
  NamedMeans goals;  ///< the share of games in which each goal of a scenario was met
  Mean allGoals;

  /// Null in a game that has no base score.
  const Mean* base() const;
};

struct Faults {
  int64_t count = 0;
  int64_t firstGame = 0;
  std::string firstCause;
  std::string firstErrors;
};

struct Results {
  int64_t wins = 0, draws = 0, losses = 0;

  int64_t games() const { return wins + draws + losses; }
  /// With a draw as half.
  double points() const { return static_cast<double>(wins) + 0.5 * static_cast<double>(draws); }
  double share() const { return points() / static_cast<double>(games()); }
  void add(const Outcome& outcome, size_t seat);
};

/// What one bot did in its games, apart from their scores.
struct Conduct : Results {
  int64_t forfeits = 0;                  ///< among the losses
  std::map<std::string, Faults> faults;  ///< by kind
  std::vector<Results> bySeat;
  int64_t moves = 0;
  double seconds = 0;
  double examined = 0;
  int64_t lateMoves = 0;
  double latestSeconds = 0;

  double secondsAMove() const { return seconds / static_cast<double>(moves); }
  double examinedAMove() const { return examined / static_cast<double>(moves); }
  void addGame(const Outcome& outcome, size_t seat);
};

struct BotTally : Conduct {
  Scores scores;
  Mean share;               ///< of the points against all the others, counted as for a pair
  int64_t scoredGames = 0;  ///< those that were played to the end
  std::map<int, int64_t> gamesByTotal;
};

/// One bot against a later one, in the games where both sat, or alone on the same deal. The round is the unit, and
/// one in which they repeated an earlier game is left out whole: leaving out single games would favour one seat.
struct PairTally {
  int first = 0, second = 0;
  Mean share;  ///< 1 for finishing ahead, a half for level
  Mean margin;
  Mean baseMargin;
};

/// The running result of a match. Its memory does not grow with the number of games, except for a sequential test.
class Tally {
 public:
  explicit Tally(const Plan& played);

  /// Games must come in order, which makes the sums the same however the work was shared out.
  void add(Outcome outcome);
  /// Counts the last round even if it is incomplete. Nothing may be added afterwards.
  void finish();
  /// Whether the sequential test has its verdict, or will get none.
  bool settled() const { return sprt && (sprt->verdict() != Sprt::Verdict::Undecided || onlyRepeats()); }
  /// Whether the first two bots have long played nothing new.
  bool onlyRepeats() const { return repeatedRoundsInARow_ >= kMostRepeatedRounds; }

  Plan plan;
  Schedule schedule;
  int64_t games = 0;
  int64_t deals = 0;
  int64_t repeats = 0;  ///< the games that were, move for move, an earlier one
  std::vector<BotTally> bots;
  std::vector<PairTally> pairs;
  Scores overall;
  std::vector<Results> seats;  ///< whoever sat there
  std::optional<Sprt> sprt;

 private:
  static constexpr size_t kGamesRemembered = 10'000;  ///< without a sequential test
  static constexpr int kMostRepeatedRounds = 50;

  struct Counted {
    Outcome outcome;
    bool repeat = false;
  };

  void countGame(const Fixture& fixture, const Outcome& outcome);
  void countRound();

  std::vector<Counted> round_;
  std::unordered_set<uint64_t> fingerprints_;
  int repeatedRoundsInARow_ = 0;
};

}  // namespace kibitzer::match

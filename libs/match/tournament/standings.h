#pragma once

#include <map>
#include <vector>

#include "match/tally.h"
#include "match/tournament/pairings.h"
#include "match/tournament/ratings.h"
#include "match/tournament/tournament.h"

namespace kibitzer::match {

/// Such an entrant is withdrawn, since each of its games costs a long wait. Any other fault loses only its own game.
bool stallsTooOften(const Conduct& conduct);

struct Standing {
  Conduct conduct;               ///< of a withdrawn entrant in all its games, and of another in those that count
  std::optional<Rating> rating;  ///< nothing for one that is withdrawn, or has no rated game
  std::optional<Withdrawal> withdrawal;
  std::map<int, Results> against;

  /// 95%.
  Interval interval() const { return {rating->elo - 1.96 * rating->error, rating->elo + 1.96 * rating->error}; }
};

/// The games of a withdrawn entrant count for nobody else, so that it does not matter who happened to meet it.
struct Standings {
  std::vector<Standing> entrants;
  std::vector<int> ranking;  ///< best first, with the unrated at the end
  std::vector<Results> seats;
  int64_t games = 0;
  int64_t repeats = 0;                ///< games on deals that a pair played just as an earlier one, which are not rated
  std::vector<Tournament::Key> keys;  ///< by the numbers that `Faults` gives to games

  static Standings of(const Tournament& tournament);
  bool counts(const Tournament::Key& key) const {
    return !entrants[key.first].withdrawal && !entrants[key.second].withdrawal;
  }
};

}  // namespace kibitzer::match

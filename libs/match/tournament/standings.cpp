#include "match/tournament/standings.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace kibitzer::match {
namespace {

void markWithdrawn(const Tournament& tournament, std::vector<Standing>& entrants) {
  std::vector<Conduct> conducts(entrants.size());
  for (const auto& [key, played] : tournament.games) {
    conducts[key.first].addGame(played.outcome, 0);
    conducts[key.second].addGame(played.outcome, 1);
  }
  for (int entrant = 0; entrant < std::ssize(entrants); ++entrant) {
    if (tournament.unstarted.contains(entrant)) {
      entrants[entrant].withdrawal = tournament.unstarted.at(entrant);
    } else if (stallsTooOften(conducts[entrant])) {
      entrants[entrant].withdrawal.emplace();
    }
  }
}

/// Only a deal that was played from both seats is rated, and only the first of those that went alike.
std::vector<Encounter> ratedEncounters(const Tournament& tournament, Standings& standings) {
  std::vector<Encounter> encounters;
  std::set<std::pair<uint64_t, uint64_t>> seen;
  for (const auto& [key, played] : tournament.games) {
    const auto back = tournament.games.find(key.swapped());
    if (key.first > key.second || back == tournament.games.end() || !standings.counts(key)) continue;
    if (encounters.empty() ||
        Pairing(encounters.back().first, encounters.back().second) != Pairing(key.first, key.second)) {
      encounters.push_back({key.first, key.second});
      seen.clear();
    }
    if (!seen.emplace(played.outcome.fingerprint, back->second.outcome.fingerprint).second) {
      standings.repeats += 2;
      continue;
    }
    Results results;
    results.add(played.outcome, 0);
    results.add(back->second.outcome, 1);
    encounters.back().games += 2;
    encounters.back().points += 2 * results.share();
  }
  return encounters;
}

void rate(std::vector<Encounter> encounters, Prior prior, std::vector<Standing>& entrants) {
  std::map<int, int> players;  // the entrants that have a rated game, numbered without gaps
  for (Encounter& encounter : encounters) {
    for (int* entrant : {&encounter.first, &encounter.second})
      *entrant = players.emplace(*entrant, static_cast<int>(players.size())).first->second;
  }
  if (players.empty()) return;
  const std::vector<Rating> ratings = fitRatings(static_cast<int>(players.size()), encounters, prior);
  for (const auto& [entrant, player] : players) entrants[entrant].rating = ratings[player];
}

}  // namespace

bool stallsTooOften(const Conduct& conduct) {
  int64_t stalls = 0;
  for (const auto& [kind, faults] : conduct.faults) stalls += kind == "timeout" || kind == "flood" ? faults.count : 0;
  return stalls >= 10 && 2 * stalls > conduct.games();
}

Standings Standings::of(const Tournament& tournament) {
  Standings standings;
  std::vector<Standing>& entrants = standings.entrants;
  entrants.resize(tournament.roster.size());
  standings.seats.resize(2);
  markWithdrawn(tournament, entrants);
  for (const auto& [key, played] : tournament.games) {
    Outcome outcome = played.outcome;
    outcome.game = std::ssize(standings.keys);
    standings.keys.push_back(key);
    const bool counts = standings.counts(key);
    standings.games += counts ? 1 : 0;
    for (const size_t seat : {0, 1}) {
      Standing& own = entrants[seat == 0 ? key.first : key.second];
      if (counts || own.withdrawal) own.conduct.addGame(outcome, seat);
      if (!counts) continue;
      own.against[seat == 0 ? key.second : key.first].add(outcome, seat);
      standings.seats[seat].add(outcome, seat);
    }
  }
  rate(ratedEncounters(tournament, standings), tournament.roster.swissRounds ? Prior::Fitted : Prior::Wide, entrants);
  standings.ranking.resize(entrants.size());
  std::iota(standings.ranking.begin(), standings.ranking.end(), 0);
  std::ranges::stable_sort(standings.ranking, std::greater(), [&](int entrant) {
    const Standing& own = entrants[entrant];
    // Rounded, so that the order of equals does not hang on the last bits.
    return std::tuple(!own.withdrawal, own.rating.has_value(), std::lround(1000 * own.rating.value_or(Rating()).elo));
  });
  return standings;
}

}  // namespace kibitzer::match

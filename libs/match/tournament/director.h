#pragma once

#include <atomic>
#include <span>

#include "match/setup.h"
#include "match/tournament/entrants.h"
#include "match/tournament/tournament.h"

namespace kibitzer::match {

/// A tournament as it was asked for, with everything that was left unsaid settled.
struct TournamentSetup {
  Tournament tournament;  ///< with the games that were saved
  std::vector<Contestant> bots;
  RunOptions running;                ///< with `keepRecords`, games that have no file keep their text
  std::vector<std::string> changed;  ///< the entrants that had another version in the last run

  /// The games of the options are for each pair. Throws InputError.
  static TournamentSetup of(const Game& game, std::vector<Entry> entries, service::Settings settings,
                            const MatchOptions& options, std::optional<int> swissRounds);
};

/// Plays the games that are missing. Setting `stop` ends it early.
void playTournament(TournamentSetup& setup, std::atomic<bool>& stop);

/// The whole tournament, from its shards' journals. Throws InputError unless they agree and have every game.
Tournament mergeTournament(std::span<const std::string> journals);

}  // namespace kibitzer::match

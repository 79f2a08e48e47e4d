#pragma once

#include <filesystem>
#include <span>

#include "match/referee.h"
#include "match/tournament/tournament.h"
#include "platform/file.h"

namespace kibitzer::match {

/// One shard's file in the folder of a saved tournament: a heading, and then a line for each run's roster, each game
/// and each entrant that did not start. Games are stored under their entrants' versions, so they outlast a roster.
class TournamentJournal {
 public:
  /// The journals of the folder, if it has any.
  static std::vector<std::string> allIn(const std::filesystem::path& folder);
  static bool looksLikeOne(std::string_view firstBytes);
  /// The plan and the latest roster of a journal, with no games. Throws InputError.
  static Tournament headingOf(const std::string& path);
  /// Adds a journal's games between the entrants of the roster. Throws InputError if it has another plan.
  static void addGames(const std::string& path, Tournament& tournament);

  /// Opens the journal of the tournament's shard, and notes the roster. Throws InputError if the shard is running.
  TournamentJournal(std::filesystem::path folder, const Tournament& tournament);

  /// Writes the game's own file, and returns its path. Any thread may call it.
  std::filesystem::path saveFile(const Tournament::Key& key, const PlayedGame& played) const;
  void add(const Tournament::Key& key, const Tournament::Played& played);
  void addUnstarted(int entrant, const Withdrawal& withdrawal);

 private:
  void append(const service::Json& line);

  std::filesystem::path folder_;
  std::filesystem::path path_;
  const Roster& roster_;
  std::optional<platform::File> file_;
};

}  // namespace kibitzer::match

#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "match/records.h"
#include "platform/file.h"

namespace kibitzer::match {

/// Writes a game, and beside it any log of its bots.
void saveGame(std::filesystem::path path, const std::string& gameText, const std::string& log);

/// The folder of `--save`: games/NUMBER.txt for each game, and a journal for each shard. A game's file is written
/// before its record, so a kill at any moment costs only the games not yet recorded.
class Archive {
 public:
  /// The heading of the match that the folder holds, if it holds one. Of several, the one in the oldest format.
  static std::optional<Heading> savedHeading(const std::filesystem::path& folder);
  /// Whether a match that is saved in `folder`, or another shard of it, may need this path.
  static bool reserves(const std::filesystem::path& folder, const std::filesystem::path& path);
  /// Throws InputError if the folder holds another match, or this one in another number of shards.
  static void check(const std::filesystem::path& folder, const Heading& heading);

  /// Opens or starts the shard's journal. Throws InputError as `check` does, or if the shard is running already.
  Archive(std::filesystem::path folder, const Heading& heading);

  /// Hands over the records of earlier runs. To be called once, before `add`.
  void replay(const std::function<void(Record)>& take);
  void add(const Record& record, const std::string& gameText, const std::string& log);

 private:
  void append(const std::string& line);

  std::filesystem::path folder_;
  std::filesystem::path journalPath_;
  std::optional<platform::File> journal_;
  int digits_;
};

}  // namespace kibitzer::match

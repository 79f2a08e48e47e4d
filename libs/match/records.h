#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

#include "core/error.h"
#include "match/migration.h"
#include "match/outcome.h"
#include "match/plan.h"
#include "service/json.h"

// The stored form of a match: a heading, then a record for each game in order, each a JSON object with a checksum.
// A journal has them one a line; the --json report of a shard has them under "shard".
namespace kibitzer::match {

/// A saved match was played with other contents in one of a bot's files.
class ChangedBot : public InputError {
 public:
  using InputError::InputError;
};

struct Heading {
  static constexpr int kFormat = 3;

  Plan plan;
  Shard shard;
  int format = kFormat;  ///< in which it was stored
};

struct Record {
  Outcome outcome;
  double elapsed = 0;  ///< the seconds that the match had run when the game was counted
};

std::string toLine(const Heading& heading);
std::string toLine(const Record& record);

/// The first thing in which two plans differ, in words; nothing if they are the same but for their bots' files.
std::optional<Message> difference(const Plan& one, const Plan& other);
/// The same for the files of two plans that are otherwise alike. One that only one plan knows is no difference, since
/// the bot may have made it.
std::optional<Message> fileDifference(const Plan& one, const Plan& other);
Message fileDiffers(const FileDigest& file, const Entrant& bot);

/// Whether a file that starts with these bytes is a journal or a report of a match.
bool looksLikeMatch(std::string_view firstBytes);

/// Whether a journal has no whole first line: it was only just made, or met a kill or a full disk at once.
bool lacksHeading(const std::filesystem::path& path);

/// Reads a journal or a shard's report, a record at a time. Throws InputError, with the file's name in the message, if
/// it is damaged.
class RecordReader {
 public:
  explicit RecordReader(const std::filesystem::path& path);

  const std::string& path() const { return path_; }
  const Heading& heading() const { return heading_; }
  /// Nothing at the end. A journal's last line is passed over if it is unfinished, as a kill can leave it.
  std::optional<Record> next();
  /// The length of the journal's whole lines that were read.
  uint64_t bytesRead() const { return bytesRead_; }

 private:
  std::optional<service::Json> nextLine();
  std::optional<service::Json> reportHeading();
  std::optional<service::Json> nextInReport();
  InputError damaged(const Message& cause) const;

  std::string path_;
  std::ifstream file_;
  bool journal_ = false;
  Heading heading_;
  std::optional<Format1Migration> migration_;
  std::optional<Schedule> schedule_;
  int64_t recordsRead_ = 0;
  int64_t recordsBegun_ = 0;  ///< of a report, whose errors have no line to name
  int linesRead_ = 0;
  uint64_t bytesRead_ = 0;
};

}  // namespace kibitzer::match

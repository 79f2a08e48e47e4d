#include "match/archive.h"

#include <fmt/core.h>
#include <sys/file.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <vector>

#include "core/files.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

namespace fs = std::filesystem;

std::string shown(const fs::path& path) { return text::printable(path.string()); }

std::vector<fs::path> journalsIn(const fs::path& folder) {
  std::vector<fs::path> journals;
  if (!fs::is_directory(folder)) return journals;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const bool named = entry.path().filename().string().starts_with("match") && entry.path().extension() == ".jsonl";
    if (named && !lacksHeading(entry.path())) journals.push_back(entry.path());
  }
  return journals;
}

void refuseOtherMatch(const fs::path& folder, const Plan& plan) {
  // Looked at first, because a shard that starts at the same moment writes its journal before its games.
  const bool hasGames = fs::exists(folder / "games") && !fs::is_empty(folder / "games");
  const std::vector<fs::path> journals = journalsIn(folder);
  if (hasGames && journals.empty()) {
    throw InputError(shown(folder / "games") + " has files that no saved match accounts for: save to another folder");
  }
  for (const fs::path& journal : journals) {
    const std::string differs = difference(RecordReader(journal).heading().plan, plan);
    if (differs.empty()) continue;
    throw InputError(fmt::format("{} holds another match ({} now): repeat its command, or save to another folder",
                                 shown(folder), differs));
  }
}

}  // namespace

std::optional<uint64_t> Archive::savedSeed(const fs::path& folder) {
  const std::vector<fs::path> journals = journalsIn(folder);
  if (journals.empty()) return std::nullopt;
  return RecordReader(journals.front()).heading().plan.seed;
}

Archive::Archive(fs::path folder, const Heading& heading)
    : folder_(std::move(folder)), digits_(std::max<int>(4, std::ssize(std::to_string(heading.plan.games)))) {
  const Shard& shard = heading.shard;
  journalPath_ =
      folder_ / (shard.count == 1 ? "match.jsonl" : fmt::format("match-{}-of-{}.jsonl", shard.index, shard.count));
  refuseOtherMatch(folder_, heading.plan);
  std::error_code failure;
  fs::create_directories(folder_ / "games", failure);
  if (failure) throw InputError(fmt::format("cannot save to {}: {}", shown(folder_), failure.message()));

  journal_ = {std::fopen(journalPath_.c_str(), "ae"), std::fclose};
  if (!journal_) throw std::system_error(errno, std::generic_category(), "cannot write " + shown(journalPath_));
  // Some network file systems have no locks, which is no reason to refuse the work.
  if (::flock(::fileno(journal_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError("another run is writing " + shown(journalPath_));
  }
  if (lacksHeading(journalPath_)) {
    fs::resize_file(journalPath_, 0);
    append(toLine(heading));
  }
}

void Archive::replay(const std::function<void(Record)>& take) {
  RecordReader reader(journalPath_);
  while (std::optional<Record> record = reader.next()) take(std::move(*record));
  fs::resize_file(journalPath_, reader.bytesRead());
}

void Archive::add(const Record& record, const std::string& gameText) {
  const fs::path path = folder_ / "games" / fmt::format("{:0{}}.txt", record.outcome.game + 1, digits_);
  writeFileAtomically(path, gameText, Durability::ProcessKill);
  append(toLine(record));
}

void Archive::append(const std::string& line) {
  if (std::fputs((line + '\n').c_str(), journal_.get()) < 0 || std::fflush(journal_.get()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + shown(journalPath_));
  }
}

}  // namespace kibitzer::match

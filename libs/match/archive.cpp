#include "match/archive.h"

#include <fmt/core.h>

#include <algorithm>
#include <system_error>
#include <vector>

#include "core/files.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

namespace fs = std::filesystem;

std::string shown(const fs::path& path) { return text::printable(path.string()); }

fs::path journalOf(const fs::path& folder, const Shard& shard) {
  return folder / (shard.count == 1 ? "match.jsonl" : fmt::format("match-{}-of-{}.jsonl", shard.index, shard.count));
}

bool hasJournalName(const fs::path& path) {
  return path.filename().string().starts_with("match") && path.extension() == ".jsonl";
}

std::vector<fs::path> journalsIn(const fs::path& folder) {
  std::vector<fs::path> journals;
  if (!fs::is_directory(folder)) return journals;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (hasJournalName(entry.path()) && !lacksHeading(entry.path())) journals.push_back(entry.path());
  }
  return journals;
}

/// A journal of format 1 has no digests, so the dates have to tell whether a bot's file has changed.
std::optional<Message> fileNewerThan(const fs::path& journal, const Plan& plan) {
  for (const Entrant& bot : plan.bots) {
    for (const FileDigest& file : bot.files) {
      if (!file.path.empty() && fs::last_write_time(file.path) > fs::last_write_time(journal))
        return fileDiffers(file, bot);
    }
  }
  return std::nullopt;
}

}  // namespace

void saveGame(fs::path path, const std::string& gameText, const std::string& log) {
  writeFileAtomically(path, gameText, Durability::ProcessKill);
  if (!log.empty()) writeFileAtomically(path.replace_extension(".log"), log, Durability::ProcessKill);
}

std::optional<Heading> Archive::savedHeading(const fs::path& folder) {
  std::optional<Heading> oldest;
  for (const fs::path& journal : journalsIn(folder)) {
    const Heading heading = RecordReader(journal).heading();
    if (!oldest || heading.format < oldest->format) oldest = heading;
  }
  return oldest;
}

bool Archive::reserves(const fs::path& folder, const fs::path& path) {
  const fs::path top = resolvedPath(folder);
  const fs::path games = resolvedPath(folder / "games");
  const fs::path target = resolvedPath(path);
  return target == top || target == games || (target.parent_path() == games && target.extension() != ".html") ||
         (target.parent_path() == top &&
          (hasJournalName(target) ||
           (target.filename().string().starts_with("tournament") && target.extension() == ".jsonl")));
}

void Archive::check(const fs::path& folder, const Heading& heading) {
  // Looked at first, because a shard that starts at the same moment writes its journal before its games.
  const bool hasGames = fs::exists(folder / "games") && !fs::is_empty(folder / "games");
  const std::vector<fs::path> journals = journalsIn(folder);
  if (hasGames && journals.empty()) {
    throw InputError(Message("match.stray_files", {{"folder", shown(folder / "games")}}));
  }
  for (const fs::path& journal : journals) {
    const Heading saved = RecordReader(journal).heading();
    if (const std::optional<Message> differs = difference(saved.plan, heading.plan)) {
      throw InputError(Message("match.other_match", {{"folder", shown(folder)}, {"difference", *differs}}));
    }
    const std::optional<Message> changed =
        saved.format == 1 ? fileNewerThan(journal, heading.plan) : fileDifference(saved.plan, heading.plan);
    if (changed) throw ChangedBot(Message("match.changed_bot", {{"folder", shown(folder)}, {"difference", *changed}}));
    if (saved.shard.count != heading.shard.count && !fs::exists(journalOf(folder, heading.shard))) {
      throw InputError(Message("match.other_split", {{"folder", shown(folder)},
                                                     {"saved", Message("count.shards", {{"count", saved.shard.count}})},
                                                     {"given", heading.shard.count}}));
    }
  }
}

Archive::Archive(fs::path folder, const Heading& heading)
    : folder_(std::move(folder)),
      journalPath_(journalOf(folder_, heading.shard)),
      digits_(std::max<int>(4, std::ssize(std::to_string(heading.plan.games)))) {
  check(folder_, heading);
  std::error_code failure;
  fs::create_directories(folder_ / "games", failure);
  if (failure)
    throw InputError(Message("match.cannot_save", {{"folder", shown(folder_)}, {"reason", failure.message()}}));

  try {
    journal_.emplace(journalPath_, platform::File::Mode::Append);
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), "cannot write " + shown(journalPath_));
  }
  if (!journal_->tryLock()) {
    throw InputError(Message("match.journal_in_use", {{"path", shown(journalPath_)}}));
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

void Archive::add(const Record& record, const std::string& gameText, const std::string& log) {
  const fs::path path = folder_ / "games" / fmt::format("{:0{}}.txt", record.outcome.game + 1, digits_);
  saveGame(path, gameText, log);
  append(toLine(record));
}

void Archive::append(const std::string& line) try {
  journal_->write(line + '\n');
} catch (const std::system_error& error) {
  throw std::system_error(error.code(), "cannot write " + shown(journalPath_));
}

}  // namespace kibitzer::match

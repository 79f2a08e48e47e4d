#include "match/tournament/journal.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <fstream>
#include <nlohmann/json.hpp>

#include "match/archive.h"
#include "match/record_json.h"
#include "match/tournament/entrants.h"
#include "service/json_numbers.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

namespace fs = std::filesystem;
using service::Json;

constexpr int kTournamentFormat = 1;
constexpr std::string_view kTournamentStart = R"({"kind":"tournament")";

/// Hands over each whole line, and returns their length. A kill can leave the last one unfinished.
template <class Take>
uint64_t forEachJournalLine(const fs::path& path, Take take) {
  std::ifstream file(path, std::ios::binary);
  uint64_t bytes = 0;
  int number = 1;
  const auto damaged = [&](const Message& cause) {
    return InputError(Message(
        "file.at_path", {{"path", fmt::format("{}:{}", text::printable(path.string()), number)}, {"cause", cause}}));
  };
  for (std::string line; std::getline(file, line) && !file.eof(); ++number) {
    try {
      const Json stored = service::parseObject(line);
      if (number == 1 && stored.at("format") > kTournamentFormat) throw InputError(Message("match_file.later_release"));
      take(withoutChecksum(stored));
    } catch (const InputError& error) {
      throw damaged(error.message());
    } catch (const Json::exception&) {
      throw damaged(Message("tournament.damaged"));
    }
    bytes += line.size() + 1;
  }
  return bytes;
}

Roster rosterOf(const Json& json) {
  Roster roster{json.at("names"), json.at("versions"), service::whole<int>(json.at("deals")), std::nullopt};
  if (!json.at("swiss").is_null()) roster.swissRounds = service::whole<int>(json["swiss"]);
  if (roster.names.size() != roster.versions.size() || roster.names.size() > kMaxEntrants)
    throw InputError(Message("tournament.damaged"));
  return roster;
}

/// As much of a name as is safe in a path, and enough of the version to tell it from others.
std::string fileNameOf(const Roster& roster, int entrant) {
  constexpr size_t kMostLetters = 40;
  std::string name = roster.names[entrant].substr(0, kMostLetters);
  std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return name + '-' + roster.versions[entrant].substr(0, 8);
}

}  // namespace

std::vector<std::string> TournamentJournal::allIn(const fs::path& folder) {
  std::vector<std::string> paths;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
    if (!entry.path().filename().string().starts_with("tournament") || entry.path().extension() != ".jsonl") continue;
    std::ifstream file(entry.path(), std::ios::binary);
    if (std::string line; std::getline(file, line) && !file.eof()) paths.push_back(entry.path().string());
  }
  std::ranges::sort(paths);
  return paths;
}

bool TournamentJournal::looksLikeOne(std::string_view firstBytes) { return firstBytes.starts_with(kTournamentStart); }

Tournament TournamentJournal::headingOf(const std::string& path) {
  Tournament tournament;
  forEachJournalLine(path, [&](const Json& line) {
    if (line.contains("plan")) tournament.plan = planOf(line["plan"], false);
    if (line.contains("roster")) {
      tournament.roster = rosterOf(line["roster"]);
      tournament.unstarted.clear();
    }
    if (line.contains("unstarted"))
      tournament.unstarted[service::whole<int>(line["unstarted"])] = {line.at("cause"), line.at("errors")};
  });
  return tournament;
}

void TournamentJournal::addGames(const std::string& path, Tournament& tournament) {
  std::map<std::string, int> entrants;
  for (int entrant = 0; entrant < tournament.roster.size(); ++entrant)
    entrants[tournament.roster.versions[entrant]] = entrant;
  forEachJournalLine(path, [&](const Json& line) {
    if (line.contains("plan")) {
      if (const auto differs = difference(planOf(line["plan"], false), tournament.plan))
        throw InputError(Message("tournament.other_tournament", {{"difference", *differs}}));
    }
    if (!line.contains("outcome")) return;
    const auto first = entrants.find(line.at("first"));
    const auto second = entrants.find(line.at("second"));
    const int deal = service::whole<int>(line.at("deal")) - 1;
    if (first == entrants.end() || second == entrants.end() || deal >= tournament.roster.deals) return;
    const fs::path file = line.at("file").get<std::string>();
    // A report shows that file, so the journal must not lead it out of the folder.
    const fs::path inFolder = fs::path(path).parent_path() / "games" / file.parent_path().filename() / file.filename();
    tournament.games.try_emplace({first->second, second->second, deal},
                                 Tournament::Played{outcomeOf(line["outcome"], 2), inFolder});
  });
}

TournamentJournal::TournamentJournal(fs::path folder, const Tournament& tournament)
    : folder_(std::move(folder)),
      path_(folder_ / (tournament.shard.count == 1
                           ? "tournament.jsonl"
                           : fmt::format("tournament-{}-of-{}.jsonl", tournament.shard.index, tournament.shard.count))),
      roster_(tournament.roster) {
  std::error_code failure;
  fs::create_directories(folder_ / "games", failure);
  if (failure)
    throw InputError(
        Message("match.cannot_save", {{"folder", text::printable(folder_.string())}, {"reason", failure.message()}}));
  file_.emplace(path_, platform::File::Mode::Append);
  if (!file_->tryLock()) throw InputError(Message("match.journal_in_use", {{"path", text::printable(path_.string())}}));
  const uint64_t wholeLines = forEachJournalLine(path_, [](const Json& /*line*/) {});
  fs::resize_file(path_, wholeLines);
  const Json roster{{"names", roster_.names},
                    {"versions", roster_.versions},
                    {"deals", roster_.deals},
                    {"swiss", roster_.swissRounds ? Json(*roster_.swissRounds) : Json()}};
  append(wholeLines > 0 ? Json{{"roster", roster}}
                        : Json{{"kind", "tournament"},
                               {"format", kTournamentFormat},
                               {"plan", toJson(tournament.plan)},
                               {"roster", roster}});
}

fs::path TournamentJournal::saveFile(const Tournament::Key& key, const PlayedGame& played) const {
  const fs::path path = folder_ / "games" / fileNameOf(roster_, key.first) /
                        fmt::format("{}-{}.txt", fileNameOf(roster_, key.second), key.deal + 1);
  fs::create_directories(path.parent_path());
  saveGame(path, played.file.text(), played.log);
  return path;
}

void TournamentJournal::add(const Tournament::Key& key, const Tournament::Played& played) {
  append({{"first", roster_.versions[key.first]},
          {"second", roster_.versions[key.second]},
          {"deal", key.deal + 1},
          {"file", played.file.lexically_relative(folder_).generic_string()},
          {"outcome", toJson(played.outcome)}});
}

void TournamentJournal::addUnstarted(int entrant, const Withdrawal& withdrawal) {
  append({{"unstarted", entrant}, {"cause", withdrawal.cause}, {"errors", withdrawal.errors}});
}

void TournamentJournal::append(const Json& line) try {
  file_->write(withChecksum(line) + '\n');
} catch (const std::system_error& error) {
  throw std::system_error(error.code(), "cannot write " + text::printable(path_.string()));
}

}  // namespace kibitzer::match

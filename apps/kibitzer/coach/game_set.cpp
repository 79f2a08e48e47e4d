#include "coach/game_set.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <set>

#include "service/coach/coaching.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

constexpr std::array<std::string_view, 2> kGameExtensions{".txt", ".dbl"};

void addGamesOf(const std::string& path, const service::Options& options, GameSet& set) {
  const std::string bytes = gameBytes(path);
  const std::optional<int> chosen = chosenRecord(options);
  const std::optional<int> records = chosen ? std::nullopt : service::recordsIn(bytes);
  for (int number = 1; number <= records.value_or(1); ++number) {
    const std::optional<int> record = records ? std::optional(number) : chosen;
    try {
      set.games.push_back({path, record, service::readGameToReview(bytes, record)});
    } catch (const InputError& error) {
      set.failures.emplace_back(path, error);
      continue;
    }
    if (const auto notation = options.text("notation")) useNotation(*set.games.back().file.position, *notation);
  }
}

}  // namespace

std::vector<std::string> withFoldersOpened(const std::vector<std::string>& paths) {
  namespace fs = std::filesystem;
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    if (std::error_code unreachable; !fs::is_directory(path, unreachable)) {
      files.push_back(path);
      continue;
    }
    std::set<std::string> found;
    for (const auto& entry : fs::recursive_directory_iterator(path, fs::directory_options::skip_permission_denied)) {
      const std::string extension = text::lower(entry.path().extension().string());
      if (std::error_code broken; entry.is_regular_file(broken) && std::ranges::count(kGameExtensions, extension) > 0)
        found.insert(entry.path().string());
    }
    files.insert(files.end(), found.begin(), found.end());
  }
  if (files.empty() && !paths.empty()) throw FileError(paths.front(), InputError(Message("puzzle_search.no_games")));
  return files;
}

std::string ListedGame::title() const { return record ? fmt::format("{} #{}", path, *record) : path; }

GameSet GameSet::load(const std::vector<std::string>& paths, const service::Options& options) {
  const std::vector<std::string> files = withFoldersOpened(paths);
  if (files.size() > 1 && options.has("record")) throw InputError(Message("insights.one_record"));
  GameSet set;
  for (const std::string& path : files) {
    try {
      addGamesOf(path, options, set);
    } catch (const FileError& error) {
      set.failures.push_back(error);
    }
  }
  return set;
}

std::optional<std::string> GameSet::player(const service::Options& options) const {
  if (std::optional<std::string> named = options.text("player")) {
    const auto plays = [&](const ListedGame& game) { return !seatsOfPlayer(game.file, named).empty(); };
    if (std::ranges::any_of(games, plays)) return named;
    throw InputError(Message("insights.unknown_player", {{"player", text::excerpt(*named)}}));
  }
  std::map<std::string, int> appearances;
  std::map<std::string, std::string> spellings;  // by the name in lower case
  for (const ListedGame& game : games) {
    const std::vector<int> people = seatsOfPlayer(game.file, std::nullopt);
    for (const int seat : people) {
      const std::string name = game.file.position->playerName(seat);
      if (service::isNamed(*game.file.position, seat))
        ++appearances[spellings.emplace(text::lower(name), name).first->second];
    }
  }
  const auto countOf = [](const auto& entry) { return entry.second; };
  const auto most = std::ranges::max_element(appearances, {}, countOf);
  const bool standsOut = most != appearances.end() && 2 * most->second > std::ssize(games) &&
                         std::ranges::count(appearances, most->second, countOf) == 1;
  return standsOut && games.size() > 1 ? std::optional(most->first) : std::nullopt;
}

std::vector<int> seatsOfPlayer(const service::GameFile& file, const std::optional<std::string>& player) {
  const bool anyPerson = std::ranges::count(file.seats, service::GameFile::kHuman) > 0;
  const auto has = [&](int seat) {
    if (!player) return !anyPerson || file.seats[seat] == service::GameFile::kHuman;
    const std::string wanted = text::lower(*player);
    const std::string bot = file.seats.empty() ? "" : text::lower(file.seats[seat]);
    return wanted == std::to_string(seat + 1) || wanted == text::lower(file.position->playerName(seat)) ||
           (bot + ':').starts_with(wanted + ':');
  };
  std::vector<int> seats;
  for (int seat = 0; seat < file.position->players(); ++seat) {
    if (has(seat)) seats.push_back(seat);
  }
  return seats;
}

}  // namespace kibitzer::cli

#include "coach/position_set.h"

#include <fmt/core.h>

#include <filesystem>

#include "coach/game_set.h"
#include "input.h"
#include "service/coach/stored.h"
#include "service/games.h"

namespace kibitzer::cli {

std::vector<ListedPosition> loadPositions(const std::vector<std::string>& words, const service::Options& options) {
  constexpr int kMostOfASet = 1'000'000;
  const size_t count = options.integer("count", 1, kMostOfASet).value_or(kMostOfASet);
  std::vector<ListedPosition> positions;
  const auto addSet = [&](const std::string& name, const service::PuzzleSet& set) {
    for (const service::CheckedPuzzle& puzzle : service::pickEvenly(set, count)) {
      const auto number = std::ranges::find(set, puzzle.id, &service::CheckedPuzzle::id) - set.begin() + 1;
      positions.push_back(
          {fmt::format("{} #{}", name, number), service::readGameFile(puzzle.position, Purpose::Play), puzzle});
    }
  };
  for (const std::string& word : words) {
    std::error_code absent;
    if (const Game* game = service::findGame(word);
        game != nullptr && !std::filesystem::is_regular_file(word, absent)) {
      addSet(word, service::shippedPuzzles(*game));
      continue;
    }
    for (const std::string& path : withFoldersOpened({word})) {
      const std::string bytes = gameBytes(path);
      try {
        if (service::looksLikePuzzles(bytes)) {
          addSet(path, service::readPuzzles(bytes));
          continue;
        }
        positions.push_back({path, service::readGameFile(bytes, Purpose::Play, chosenRecord(options))});
        if (positions.back().file.over()) throw InputError(Message("game.nothing_to_compare"));
      } catch (const InputError& error) {
        throw FileError(path, error);
      }
      if (const auto notation = options.text("notation")) useNotation(*positions.back().file.position, *notation);
      noteWarnings(path, positions.back().file.warnings());
    }
  }
  if (positions.empty()) throw FileError(words.front(), InputError(Message("compare.no_positions")));
  return positions;
}

}  // namespace kibitzer::cli

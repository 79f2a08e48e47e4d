#include "coach/puzzle_files.h"
#include <fmt/core.h>

#include "input.h"
#include "service/games.h"
#include "terminal/console.h"

namespace kibitzer::cli {

PuzzleSource PuzzleSource::load(const std::string& word) {
  if (const Game* game = service::findGame(word)) return {service::shippedPuzzles(*game), std::nullopt};
  return loadFile(word, [&](const std::string& bytes) -> PuzzleSource {
    if (service::looksLikePuzzles(bytes)) return {service::readPuzzles(bytes), std::nullopt};
    service::GameFile game = service::readGameFile(bytes, Purpose::Play);
    noteWarnings(word, game.warnings());
    return {{}, std::move(game)};
  });
}

void trimToFileLimit(service::PuzzleSet& set) {
  const size_t fitting = service::puzzlesThatFit(set);
  if (fitting == set.size()) return;
  note(fmt::format("kibitzer: warning: a file is at most {} MiB, so only {} of {} puzzles are kept",
                   text::kMaxInputBytes >> 20, fitting, set.size()));
  set.resize(fitting);
}

}  // namespace kibitzer::cli

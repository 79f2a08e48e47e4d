#include "coach/progress_store.h"

#include <filesystem>
#include <system_error>

#include "coach/puzzle_files.h"
#include "core/files.h"
#include "data_folder.h"
#include "input.h"
#include "terminal/console.h"
#include "text/words.h"

namespace kibitzer::cli::progress_store {
namespace {

std::string progressPath() { return dataFolder() + "/progress.txt"; }
std::string mistakesPath() { return dataFolder() + "/mistakes.puzzles"; }

template <class Contents>
Contents load(const std::string& path, Contents (*read)(std::string_view)) {
  std::error_code unreachable;
  if (!std::filesystem::exists(path, unreachable)) return {};
  try {
    return read(readFile(path, text::kMaxInputBytes));
  } catch (const InputError& error) {
    throw FileError(path, InputError(Message("coach.damaged_progress", {{"cause", error.message()}}), error.line()));
  }
}

void rewrite(const std::string& path, const std::function<std::string()>& newText) {
  try {
    std::filesystem::create_directories(dataFolder());
    updateFileAtomically(path, newText);
  } catch (const std::system_error& error) {
    note("kibitzer: your progress is not saved: " + text::printable(error.what()));
  }
}

}  // namespace

service::Progress progress() { return load(progressPath(), service::Progress::read); }

void update(const std::function<void(service::Progress&)>& change) {
  rewrite(progressPath(), [&] {
    service::Progress now = progress();
    change(now);
    return now.text();
  });
}

service::PuzzleSet mistakes() { return load(mistakesPath(), service::readPuzzles); }

void addMistakes(const service::PuzzleSet& found) {
  rewrite(mistakesPath(), [&] {
    service::PuzzleSet all = found;
    service::addPuzzles(all, mistakes());
    trimToFileLimit(all);
    return service::puzzlesText(all);
  });
}

}  // namespace kibitzer::cli::progress_store

#include "play/saver.h"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <ctime>
#include <filesystem>
#include <system_error>

#include "core/files.h"
#include "data_folder.h"
#include "output_file.h"
#include "terminal/console.h"
#include "terminal/language.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

namespace fs = std::filesystem;

bool isFullDisk(const std::system_error& error) {
  const int cause = error.code().value();
#ifdef EDQUOT
  if (cause == EDQUOT) return true;
#endif
  return cause == ENOSPC || cause == EFBIG;
}

}  // namespace

Saver Saver::inUsualFolder(const std::string& gameName) {
  const std::time_t now = std::time(nullptr);
  std::array<char, 32> date{};
  std::strftime(date.data(), date.size(), "%Y-%m-%d-%H%M", std::localtime(&now));
  const fs::path path = fs::path(dataFolder()) / "games" / fmt::format("{}-{}.txt", gameName, date.data());
  return {path.string(), std::nullopt};
}

Saver Saver::inNewFile(const std::string& path, std::string text) {
  const OutputFile output(path, kNewGameOutput);
  try {
    if (createFileAtomically(path, text)) return {path, std::move(text)};
    output.write(text);  // into an empty file, as mktemp leaves it, or through a link
    return {path, std::move(text)};
  } catch (const std::system_error& error) {
    if (isFullDisk(error)) throw;
    throw InputError(Message("play.cannot_create_file", {{"reason", error.what()}}));
  }
}

Saver Saver::inOwnFile(const std::string& path, std::string text) { return {path, std::move(text)}; }

void Saver::save(const std::string& text) {
  saved_ = false;
  try {
    if (!stillOurs()) claimName(text);
    if (text != onDisk_) writeFileAtomically(path_, text);
    onDisk_ = text;
    saved_ = true;
  } catch (const std::system_error& error) {
    note("kibitzer: " + text::printable(worded(Message("play.not_saved", {{"reason", error.what()}}))));
  }
}

std::optional<std::string> Saver::path() const { return saved_ ? std::optional(path_) : std::nullopt; }

bool Saver::stillOurs() const {
  try {
    return onDisk_ && readFile(path_, text::kMaxInputBytes) == *onDisk_;
  } catch (const InputError&) {
    return false;
  }
}

void Saver::claimName(const std::string& text) {
  const fs::path wanted = path_;
  if (wanted.has_parent_path()) fs::create_directories(wanted.parent_path());
  fs::path path = wanted;
  for (int number = 2; !createFileAtomically(path, text); ++number) {
    path.replace_filename(fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
  }
  if (onDisk_ && path != wanted) {
    note("kibitzer: " +
         text::printable(worded(Message("play.file_changed", {{"path", path_}, {"new_path", path.string()}}))));
  }
  path_ = path.string();
  onDisk_ = text;
}

}  // namespace kibitzer::cli

#include "match/tournament/entrants.h"

#include <algorithm>
#include <set>

#include "match/digest.h"
#include "platform/shell.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

namespace fs = std::filesystem;

/// Empty for a file that needs none, or that is no program.
std::string interpreterOf(const fs::path& file) {
  const std::string extension = text::lower(file.extension().string());
  if (extension == ".py") return platform::pythonCommand() + " -B ";
  // Java's usual first heap is a share of the machine's memory, which may be past a bot's limit.
  if (extension == ".java") return "java -Xms16m ";
  if (extension == ".jar") return "java -Xms16m -jar ";
  if (extension == ".js") return "node ";
  return extension == ".sh" ? "bash " : "";
}

bool isHidden(const fs::path& path) {
  const std::string name = path.filename().string();
  return name.starts_with('.') || name.starts_with("__");
}

std::set<fs::path> shownIn(const fs::path& folder) {
  std::set<fs::path> paths;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
    if (!isHidden(entry.path())) paths.insert(entry.path());
  }
  return paths;
}

/// What runs the file from within its folder.
std::optional<std::string> commandOf(const fs::path& file) {
  if (std::error_code unreadable; !fs::is_regular_file(file, unreadable)) return std::nullopt;
  const std::string interpreter = interpreterOf(file);
  if (interpreter.empty() && !platform::isProgram(file)) return std::nullopt;
  return interpreter + platform::shellWordForLocalFile(file.filename().string());
}

/// An unpacked archive often has one more folder around the files.
std::optional<fs::path> mainFileIn(const fs::path& folder) {
  const std::set<fs::path> paths = shownIn(folder);
  std::vector<fs::path> runnable;
  std::ranges::copy_if(paths, std::back_inserter(runnable),
                       [](const fs::path& file) { return commandOf(file).has_value(); });
  for (const std::string_view stem : {"run", "main", "bot"}) {
    const auto named =
        std::ranges::find(runnable, stem, [](const fs::path& file) { return text::lower(file.stem().string()); });
    if (named != runnable.end()) return *named;
  }
  if (runnable.size() == 1) return runnable.front();
  std::error_code unreadable;
  const bool wraps = paths.size() == 1 && fs::is_directory(fs::symlink_status(*paths.begin(), unreadable));
  return wraps ? mainFileIn(*paths.begin()) : std::nullopt;
}

std::string startOf(const fs::path& entry, const std::optional<std::string>& sandbox) {
  std::error_code unreadable;
  const bool alone = !fs::is_directory(entry, unreadable);
  const std::optional<fs::path> main = alone ? entry : mainFileIn(entry);
  // It stays an entrant, so that its author has a row in the report.
  if (!main) return platform::failingCommand("nothing to start: call the program run, main or bot");
  // Python would take another entry, such as random.py, for the module of that name.
  std::vector<std::string> settings;
  if (alone && main->has_extension()) settings.emplace_back("PYTHONSAFEPATH=1");
  const std::string wrapper = sandbox ? *sandbox + ' ' + platform::shellQuoted(entry.string()) : "";
  return platform::commandInFolder(main->parent_path(), wrapper, settings, *commandOf(*main));
}

/// Logs are left out, since the bot itself writes them.
std::string contentsOf(const fs::path& path) {
  std::error_code unreadable;
  if (fs::is_regular_file(path, unreadable)) return digestOfFile(path);
  std::string parts;
  for (const fs::path& inner : shownIn(path)) {
    const bool linkedFolder = fs::is_symlink(inner, unreadable) && fs::is_directory(inner, unreadable);
    if (inner.extension() != ".log" && !linkedFolder) parts += inner.filename().string() + '/' + contentsOf(inner);
  }
  return digestOf(parts);
}

}  // namespace

std::string Entry::version() const {
  if (contents) return digestOf(contestant.spec.label + '\n' + contestant.spec.spelled() + '\n' + *contents);
  std::string parts = contestant.spec.label + '\n' + contestant.entrant().identity;
  for (const FileDigest& file : contestant.files()) parts += '\n' + file.contents;
  return digestOf(parts);
}

FolderOfBots readFolderOfBots(const fs::path& folder, const Game& game, const std::optional<std::string>& sandbox) {
  FolderOfBots found;
  std::vector<fs::path> bots;
  std::error_code unreadable;
  for (const fs::path& path : shownIn(fs::absolute(folder))) {
    if (fs::is_directory(path, unreadable) || commandOf(path)) {
      bots.push_back(path);
    } else {
      found.others.push_back(path.filename().string());
    }
  }
  if (bots.size() > kMaxEntrants) throw InputError(Message("tournament.entrant_count", {{"most", kMaxEntrants}}));
  const auto nameOf = [&](const fs::path& bot) {
    return (fs::is_directory(bot, unreadable) ? bot.filename() : bot.stem()).string();
  };
  for (const fs::path& path : bots) {
    const bool taken =
        std::ranges::count(bots, nameOf(path), nameOf) + std::ranges::count(game.botNames(), nameOf(path)) > 1;
    service::BotSpec spec;
    spec.name = service::BotSpec::kOutside;
    spec.alias = spec.label = text::printable(
        !taken ? nameOf(path) : path.filename().string() + (fs::is_directory(path, unreadable) ? "/" : ""));
    spec.command = startOf(path, sandbox);
    spec.commandHasSecrets = false;
    found.entries.push_back({{std::move(spec)}, contentsOf(path)});
  }
  return found;
}

}  // namespace kibitzer::match

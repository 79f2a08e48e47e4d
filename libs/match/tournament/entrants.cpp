#include "match/tournament/entrants.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <set>

#include "match/digest.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

namespace fs = std::filesystem;

/// Java's usual first heap is a share of the machine's memory, which may be past a bot's limit.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kInterpreters{{{".py", "python3 -B "},
                                                                                      {".java", "java -Xms16m "},
                                                                                      {".jar", "java -Xms16m -jar "},
                                                                                      {".js", "node "},
                                                                                      {".sh", "bash "}}};

std::string forTheShell(const std::string& word) { return '\'' + boost::replace_all_copy(word, "'", R"('\'')") + '\''; }

bool isHidden(const fs::path& path) {
  const std::string name = path.filename();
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
  std::error_code unreadable;
  const fs::file_status status = fs::status(file, unreadable);
  if (!fs::is_regular_file(status)) return std::nullopt;
  const std::string word = forTheShell("./" + file.filename().string());
  for (const auto& [extension, interpreter] : kInterpreters) {
    if (text::lower(file.extension().string()) == extension) return std::string(interpreter) + word;
  }
  // An archive from another system often marks every file as a program.
  const bool executable = (status.permissions() & fs::perms::owner_exec) != fs::perms::none && !file.has_extension();
  return executable ? std::optional(word) : std::nullopt;
}

std::optional<fs::path> mainFileOf(const fs::path& entry) {
  if (std::error_code unreadable; !fs::is_directory(entry, unreadable))
    return commandOf(entry) ? std::optional(entry) : std::nullopt;
  for (const std::string_view stem : {"run", "bot", "main"}) {
    for (const fs::path& file : shownIn(entry)) {
      if (text::lower(file.stem().string()) == stem && commandOf(file)) return file;
    }
  }
  return std::nullopt;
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

FolderOfBots readFolderOfBots(const fs::path& folder, const std::optional<std::string>& sandbox) {
  FolderOfBots found;
  std::vector<std::pair<fs::path, fs::path>> bots;
  for (const fs::path& path : shownIn(fs::absolute(folder))) {
    if (const auto main = mainFileOf(path)) {
      bots.emplace_back(path, *main);
    } else {
      found.others.push_back(path.filename());
    }
  }
  if (bots.size() > kMaxEntrants) throw InputError(Message("tournament.entrant_count", {{"most", kMaxEntrants}}));
  const auto nameOf = [](const auto& bot) { return bot.first == bot.second ? bot.first.stem() : bot.first.filename(); };
  for (const auto& bot : bots) {
    const auto& [path, main] = bot;
    service::BotSpec spec;
    spec.name = service::BotSpec::kOutside;
    spec.alias = spec.label =
        text::printable((std::ranges::count(bots, nameOf(bot), nameOf) > 1 ? path.filename() : nameOf(bot)).string());
    spec.command = fmt::format("cd {} && exec {}{}", forTheShell(main.parent_path()),
                               sandbox ? *sandbox + ' ' + forTheShell(path) + ' ' : "", *commandOf(main));
    spec.commandHasSecrets = false;
    found.entries.push_back({{std::move(spec)}, contentsOf(path)});
  }
  return found;
}

}  // namespace kibitzer::match

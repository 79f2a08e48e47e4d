#include "match/outside/named_files.h"

#include <algorithm>
#include <array>
#include <filesystem>

#include "core/files.h"
#include "platform/shell.h"
#include "platform/system.h"

namespace kibitzer::match {
namespace {

namespace fs = std::filesystem;

/// By its name, with or without a version, as in `python3.11`.
bool isInterpreter(const fs::path& path) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"env", "sh", "bash", "python", "pypy", "node", "java", "ruby", "perl", "lua", "julia", "dotnet"});
  const std::string name = platform::nameOfProgram(path);
  return std::ranges::count(kNames, name.substr(0, name.find_last_not_of("0123456789.") + 1)) > 0;
}

class FileFinder {
 public:
  std::vector<NamedFile> files;

  /// `folder` is where the command starts. `depth` counts the quotes around it, as after `sh -c`.
  void search(std::string_view command, fs::path folder, int depth) {
    for (const service::SimpleCommand& words : service::splitShellCommand(command)) {
      // cmd.exe needs `cd /d` to change the drive too.
      if (words[0].plain == "cd" && (words.size() == 2 || (words.size() == 3 && words[1].plain == "/d"))) {
        for (const std::string& target : expand(words.back())) folder /= target;
        continue;
      }
      bool atProgram = true;
      for (size_t at = 0; at < words.size(); ++at) {
        const service::ShellWord& word = words[at];
        for (const std::string& value : expand(word)) {
          const size_t equals = value.find('=');
          if (add(word, folder / value)) continue;
          if (equals != std::string::npos) add(word, folder / value.substr(equals + 1));
          if (atProgram && equals == std::string::npos) addFromPath(word, value);
          if (at > 0 && words[at - 1].plain == "-m") addPythonModule(word, folder, value);
          if (depth < kDeepest && value.find(' ') != std::string::npos) search(value, folder, depth + 1);
        }
        const bool prefix = word.plain == "env" || word.plain == "exec" || word.plain.find('=') != std::string::npos;
        atProgram = atProgram && prefix;
      }
    }
  }

 private:
  static constexpr int kDeepest = 2;

  /// Whether there is such a file, even if it is left out.
  bool add(const service::ShellWord& word, const fs::path& path) {
    if (std::error_code absent; !fs::is_regular_file(path, absent)) return false;
    const bool leftOut = path.extension() == ".log" || isInterpreter(path) || isStream(path);
    if (!leftOut) files.push_back({word.typed, path.string()});
    return true;
  }

  void addFromPath(const service::ShellWord& word, const std::string& program) {
    for (const fs::path& place : platform::placesOfProgram(program)) {
      if (add(word, place)) return;
    }
  }

  void addPythonModule(const service::ShellWord& word, const fs::path& folder, std::string module) {
    std::ranges::replace(module, '.', '/');
    add(word, folder / (module + ".py"));
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / module, absent)) {
      if (entry.path().extension() == ".py") add(word, entry.path());
    }
  }
};

}  // namespace

std::vector<std::string> expand(const service::ShellWord& word) {
  if (word.typed.find_first_of("~$%*?[") == std::string::npos) return {word.plain};
  return platform::expandShellWord(word.typed).value_or(std::vector{word.plain});
}

std::vector<NamedFile> filesNamedBy(std::string_view command) {
  FileFinder finder;
  finder.search(command, {}, 0);
  return std::move(finder.files);
}

}  // namespace kibitzer::match

#include "platform/shell.h"

#include <algorithm>
#include <array>
#include <sstream>

#include "platform/environment.h"
#include "platform/windows/calls.h"

namespace kibitzer::platform {
namespace {

namespace fs = std::filesystem;

constexpr auto kProgramEndings = std::to_array({".exe", ".bat", ".cmd"});

}  // namespace

const ShellSyntax& shellSyntax() {
  static constexpr ShellSyntax kSyntax{.escape = '^',
                                       .variable = '%',
                                       .quotes = "\"",
                                       .literalQuote = '"',
                                       .breaks = " \t\n&|()<>",
                                       .special = " '\"$`&|;,=<>()^%{}#@",  // to cmd.exe or to PowerShell
                                       .slashes = "/\\"};
  return kSyntax;
}

std::string shellQuoted(std::string_view text) {
  std::string word = "\"";
  size_t backslashes = 0;  // those before a quote are doubled for the program's own reader of its command line
  for (const char c : text) {
    if (c == '"') word.append(backslashes, '\\');
    // cmd.exe expands variables within quotes too, so an empty part of %cd% follows each % and ends the name.
    word += c == '"' ? R"("")" : c == '%' ? "%%cd:~,%" : std::string(1, c);
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return word.append(backslashes, '\\') + '"';
}

std::string shellWordForLocalFile(const std::string& name) { return shellQuoted(".\\" + name); }

std::string commandInFolder(const fs::path& folder, const std::string& wrapper, std::span<const std::string> settings,
                            const std::string& command) {
  // cmd.exe would otherwise take a python.bat that lies in the folder for Python.
  std::string line = R"(set "NoDefaultCurrentDirectoryInExePath=1" && )";
  for (const std::string& setting : settings) line += "set " + shellQuoted(setting) + " && ";
  line += "cd /d " + shellQuoted(fs::path(folder).make_preferred().string()) + " && ";
  return line + (wrapper.empty() ? "" : wrapper + ' ') + command;
}

std::string failingCommand(const std::string& complaint) { return ">&2 echo " + complaint + "& exit 1"; }

// Python's installer puts its launcher on the PATH, and the `python` that Windows comes with only opens the Store.
std::string pythonCommand() {
  const auto isThere = [](const fs::path& file) {
    return ::GetFileAttributesW(file.c_str()) != INVALID_FILE_ATTRIBUTES;
  };
  return std::ranges::any_of(placesOfProgram("py"), isThere) ? "py -3" : "python";
}

std::vector<fs::path> placesOfProgram(const std::string& name) {
  const bool hasFolder = name.find_first_of(shellSyntax().slashes) != std::string::npos;
  std::vector<fs::path> places;
  std::istringstream folders(hasFolder ? ";" : ";" + environmentVariable("PATH"));  // the current one comes first
  for (std::string folder; std::getline(folders, folder, ';');) {
    std::erase(folder, '"');
    if (isProgram(name)) places.push_back(fs::path(folder) / name);
    for (const char* ending : kProgramEndings) places.push_back(fs::path(folder) / (name + ending));
  }
  return places;
}

bool isProgram(const fs::path& file) {
  const std::string ending = file.extension().string();
  return std::ranges::any_of(kProgramEndings,
                             [&](const char* known) { return ::_stricmp(ending.c_str(), known) == 0; });
}

std::string nameOfProgram(const fs::path& file) {
  const std::string name = (isProgram(file) ? file.stem() : file.filename()).string();
  return name == "py" ? "python" : name;
}

}  // namespace kibitzer::platform

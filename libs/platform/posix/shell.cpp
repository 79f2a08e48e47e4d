#include "platform/shell.h"

#include <sstream>

#include "platform/environment.h"

namespace kibitzer::platform {

const ShellSyntax& shellSyntax() {
  static constexpr ShellSyntax kSyntax{.escape = '\\',
                                       .variable = '$',
                                       .quotes = "\"'`",
                                       .literalQuote = '\'',
                                       .breaks = " \t\n;&|()<>",
                                       .special = " '\"\\$`&|;<>()*?[]{}#!",
                                       .slashes = "/"};
  return kSyntax;
}

std::string shellQuoted(std::string_view text) {
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? R"('\'')" : std::string(1, c);
  return word + "'";
}

std::string shellWordForLocalFile(const std::string& name) { return shellQuoted("./" + name); }

std::string commandInFolder(const std::filesystem::path& folder, const std::string& wrapper,
                            std::span<const std::string> settings, const std::string& command) {
  std::string line = "cd " + shellQuoted(folder.string()) + " && exec ";
  if (!wrapper.empty()) line += wrapper + ' ';
  if (!settings.empty()) line += "env ";
  for (const std::string& setting : settings) line += setting + ' ';
  return line + command;
}

std::string failingCommand(const std::string& complaint) { return "echo " + shellQuoted(complaint) + " >&2; exit 1"; }

std::string pythonCommand() { return "python3"; }

std::vector<std::filesystem::path> placesOfProgram(const std::string& name) {
  std::vector<std::filesystem::path> places;
  if (name.find('/') != std::string::npos) return places;
  std::istringstream folders(environmentVariable("PATH"));
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (!folder.empty()) places.push_back(std::filesystem::path(folder) / name);
  }
  return places;
}

bool isProgram(const std::filesystem::path& file) {
  using std::filesystem::perms;
  std::error_code unreadable;
  // An archive from another system often marks every file as a program.
  return (status(file, unreadable).permissions() & perms::owner_exec) != perms::none && !file.has_extension();
}

std::string nameOfProgram(const std::filesystem::path& file) { return file.filename(); }

}  // namespace kibitzer::platform

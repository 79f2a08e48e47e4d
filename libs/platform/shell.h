#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The language of the shell that runs a Process: /bin/sh, or cmd.exe on Windows.
namespace kibitzer::platform {

struct ShellSyntax {
  char escape;               ///< takes the meaning from the next character
  char variable;             ///< stands before a variable's name
  std::string_view quotes;   ///< each closes what it opened
  char literalQuote;         ///< within which the escape is an ordinary character
  std::string_view breaks;   ///< end a word
  std::string_view special;  ///< a word with none of these needs no quotes
  std::string_view slashes;  ///< part the folders of a path
};

const ShellSyntax& shellSyntax();

/// The text as one word, in which nothing is expanded.
std::string shellQuoted(std::string_view text);
/// The word for a file in the current folder, which is not looked for on the PATH.
std::string shellWordForLocalFile(const std::string& name);
/// A command that goes to the folder and runs `command` with the settings, each of the form NAME=VALUE. `wrapper` is
/// empty, or the words of a program that is to run the command in its turn.
std::string commandInFolder(const std::filesystem::path& folder, const std::string& wrapper,
                            std::span<const std::string> settings, const std::string& command);
/// A command that fails with the complaint, which must be plain words.
std::string failingCommand(const std::string& complaint);
/// The command that starts Python 3.
std::string pythonCommand();

/// The files that the shell would try for a program's name, in its order.
std::vector<std::filesystem::path> placesOfProgram(const std::string& name);
/// Whether a regular file is marked as one that the shell can run by itself.
bool isProgram(const std::filesystem::path& file);
/// The name that a program has on every system: "python" for python.exe and py.exe on Windows.
std::string nameOfProgram(const std::filesystem::path& file);

}  // namespace kibitzer::platform

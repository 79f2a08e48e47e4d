#pragma once

#include <string>
#include <string_view>
#include <vector>

// Reads an outside bot's command as far as is needed to name the bot and to find its files. It runs nothing.
namespace kibitzer::service {

struct ShellWord {
  std::string typed;
  std::string plain;  ///< without quotes and escapes
};

using SimpleCommand = std::vector<ShellWord>;

/// The commands between `;`, `&&`, `|` and the like. The files that output is redirected to are left out.
std::vector<SimpleCommand> splitShellCommand(std::string_view command);

/// What follows the last slash. The text may be any word, and need not be a valid path.
std::string lastPartOf(const std::string& path);

/// The file name of the script or else the program, such as "bot.py". It never holds a variable or another argument,
/// which could be a secret. Empty if there is none.
std::string programName(std::string_view command);

}  // namespace kibitzer::service

#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "service/options.h"

namespace kibitzer::cli {

enum class Exit { Done = 0, Failed = 1, BadInput = 2 };

struct Flag {
  /// A List takes any number of values at once, and a Repeated flag one each time that it is given.
  enum class Kind { Switch, Value, List, Repeated };

  /// "--time", or "FILE" for an argument known by its place. Further spellings may follow after commas.
  std::string name;
  std::string value;  ///< what it takes, for the help: "SECONDS"
  std::string help;
  Kind kind = Kind::Value;
  bool required = false;
};

/// What was typed, under each flag's first name without its dashes.
struct Arguments {
  service::Options options{service::Options::Spelling::Flag};
  std::map<std::string, std::vector<std::string>> lists;

  std::vector<std::string> list(const std::string& name) const {
    return lists.contains(name) ? lists.at(name) : std::vector<std::string>();
  }
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<Flag> flags;            ///< without --language, which every command takes
  std::vector<std::string> examples;  ///< each without the program's name; the first is also in the main help
  std::function<Exit(const Arguments&)> run;
};

#define KIBITZER_COMMAND(name) Command name##Command();
#include "commands.inc"
#undef KIBITZER_COMMAND

/// Runs the command that the words name, or prints help. Throws InputError for a wrong use.
Exit runCommandLine(std::span<const std::string> words);

}  // namespace kibitzer::cli

#include "command.h"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "reference.h"
#include "service/coach/coaching.h"
#include "service/version.h"
#include "terminal/console.h"
#include "terminal/language.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

std::vector<Command> allCommands() {
  std::vector<Command> commands{
#define KIBITZER_COMMAND(name) name##Command(),
#include "commands.inc"
#undef KIBITZER_COMMAND
  };
  std::string codes;
  for (const Language language : languages()) codes.append(codes.empty() ? "" : "|").append(language.code);
  for (Command& command : commands)
    command.flags.push_back({"--language", codes, "The language of errors, warnings and the coach (default: en)"});
  return commands;
}

std::string mainHelp(std::span<const Command> commands) {
  std::string help =
      "Kibitzer advises on, scores and plays Dots and Boxes and Cascadia.\n\n"
      "Usage: kibitzer COMMAND [OPTIONS]\n\nCommands:\n";
  for (const Command& command : commands) help += fmt::format("  {:<15}{}\n", command.name, command.summary);
  help += "\nExamples:\n";
  for (const Command& command : commands) help += fmt::format("  kibitzer {}\n", command.examples.front());
  return help + "\n'kibitzer COMMAND --help' lists a command's options, and 'kibitzer --version' names the release.\n";
}

std::string firstName(const Flag& flag) { return flag.name.substr(0, flag.name.find(',')); }

void declare(CLI::App& parser, const Command& command) {
  for (const Flag& flag : command.flags) {
    CLI::Option* option = flag.kind == Flag::Kind::Switch ? parser.add_flag(flag.name, flag.help)
                                                          : parser.add_option(flag.name)->description(flag.help);
    option->type_name(flag.value)->required(flag.required);
    if (flag.kind == Flag::Kind::List) option->expected(1, -1)->allow_extra_args();
    if (flag.kind != Flag::Kind::Switch) option->take_all();
  }
  std::string footer = "Examples:";
  for (const std::string& example : command.examples) footer += "\n  kibitzer " + example;
  parser.footer(footer);
  parser.allow_extras();
  parser.allow_windows_style_options(false);  // which would take /games/a.txt for an option
}

void refuseExtra(const std::string& word, const Command& command) {
  if (!word.starts_with('-')) throw InputError(Message("command.extra_argument", {{"text", text::excerpt(word)}}));
  std::vector<std::string_view> names;
  for (const Flag& flag : command.flags) {
    for (const std::string_view name : text::split(flag.name, ",")) names.push_back(name);
  }
  const auto meant = text::closest(word.substr(0, word.find('=')), names);
  throw InputError(
      Message(meant ? "command.misspelled_option" : "command.unknown_option",
              {{"command", command.name}, {"option", text::excerpt(word)}, {"meant", meant.value_or("")}}));
}

void adoptLanguage(const CLI::App& parser) {
  service::Options options(service::Options::Spelling::Flag);
  for (const std::string& value : parser.get_option("--language")->results()) options.set("language", value);
  setUserLanguage(service::readLanguage(options));
}

/// The parser has its own English for a wrong use. The commonest, an argument left out, is worded here instead.
Message causeOf(const CLI::ParseError& error, const CLI::App& parser) {
  if (dynamic_cast<const CLI::RequiredError*>(&error) != nullptr) {
    for (const CLI::Option* option : parser.get_options()) {
      if (option->get_required() && option->empty())
        return Message("command.missing_argument", {{"name", option->get_name()}});
    }
  }
  return Message::verbatim(text::printable(error.what()));
}

Arguments collect(const CLI::App& parser, const Command& command) {
  for (const std::string& word : parser.remaining()) {
    if (word != "--") refuseExtra(word, command);
  }
  Arguments arguments;
  for (const Flag& flag : command.flags) {
    const std::string spelled = firstName(flag);
    const std::string name = spelled.substr(spelled.find_first_not_of('-'));
    for (const std::string& value : parser.get_option(spelled)->results()) {
      if (flag.kind == Flag::Kind::List || flag.kind == Flag::Kind::Repeated) {
        arguments.lists[name].push_back(value);
      } else {
        arguments.options.set(name, value);
      }
    }
  }
  return arguments;
}

Exit runCommand(const Command& command, std::span<const std::string> words) {
  CLI::App parser(command.summary, "kibitzer " + command.name);
  declare(parser, command);
  const auto wrongUse = [&](const Message& cause) {
    return InputError(Message("command.wrong_use", {{"cause", cause}, {"command", command.name}}));
  };
  try {
    parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::CallForHelp&) {
    print(parser.help());
    return Exit::Done;
  } catch (const CLI::ParseError& error) {
    adoptLanguage(parser);
    throw wrongUse(causeOf(error, parser));
  }
  adoptLanguage(parser);
  Arguments arguments;
  try {
    arguments = collect(parser, command);
  } catch (const InputError& error) {
    throw wrongUse(error.message());
  }
  return command.run(arguments);
}

}  // namespace

Exit runCommandLine(std::span<const std::string> words) {
  const std::vector<Command> commands = allCommands();
  const std::string first = words.empty() ? "help" : words.front();
  if (first == "help" && words.size() > 1) return runCommandLine(std::vector<std::string>{words[1], "--help"});
  if (first == "help" || first == "--help" || first == "-h") {
    print(mainHelp(commands));
    return Exit::Done;
  }
  if (first == "--manual" || first == "--completion") {
    print(first == "--manual" ? manualPage(commands) : completionScript(commands));
    return Exit::Done;
  }
  if (first == "--version") {
    print(fmt::format("kibitzer {}\n", service::version()));
    return Exit::Done;
  }
  std::vector<std::string_view> names;
  for (const Command& command : commands) {
    if (command.name == first) return runCommand(command, words.subspan(1));
    names.push_back(command.name);
  }
  throw InputError(
      Message("command.unknown", {{"name", text::excerpt(first)}, {"fix", text::likelyFix(first, names)}}));
}

}  // namespace kibitzer::cli

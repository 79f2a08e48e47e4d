#include "service/shell_words.h"

#include <algorithm>
#include <array>

#include "platform/shell.h"

namespace kibitzer::service {
namespace {

/// Takes the word at the front of `rest`. A substitution such as `$(cat key)` stays inside it.
ShellWord takeShellWord(std::string_view& rest) {
  const platform::ShellSyntax& syntax = platform::shellSyntax();
  std::string plain;
  std::string closers;  // of the quotes and substitutions that are open
  size_t at = 0;
  for (; at < rest.size() && (!closers.empty() || syntax.breaks.find(rest[at]) == std::string_view::npos); ++at) {
    const char c = rest[at];
    const char closer = closers.empty() ? '\0' : closers.back();
    const bool literal = closer == syntax.literalQuote;
    if (!closers.empty() && c == closer) {
      closers.pop_back();
      if (c == ')') plain += c;
    } else if (!literal && c == syntax.escape && at + 1 < rest.size()) {
      plain += rest[++at];
    } else if (!literal && syntax.quotes.find(c) != std::string_view::npos && (c != '\'' || closer != '"')) {
      closers += c;
    } else if (!literal && c == syntax.variable && rest.substr(at).starts_with("$(")) {
      closers += ')';
      plain += rest.substr(at++, 2);
    } else {
      plain += c;
    }
  }
  ShellWord word{std::string(rest.substr(0, at)), plain};
  rest.remove_prefix(at);
  return word;
}

bool isScriptName(std::string_view name) {
  constexpr auto kEndings =
      std::to_array<std::string_view>({".py", ".js", ".mjs", ".ts", ".jar", ".sh", ".rb", ".pl", ".lua", ".jl"});
  return std::ranges::any_of(kEndings, [&](std::string_view ending) { return name.ends_with(ending); });
}

}  // namespace

std::vector<SimpleCommand> splitShellCommand(std::string_view command) {
  std::vector<SimpleCommand> commands(1);
  for (bool redirected = false; !command.empty();) {
    const char c = command.front();
    if (platform::shellSyntax().breaks.find(c) == std::string_view::npos) {
      ShellWord word = takeShellWord(command);
      if (!redirected) commands.back().push_back(std::move(word));
      redirected = false;
      continue;
    }
    command.remove_prefix(1);
    redirected = redirected || c == '>';
    if (!redirected && c != ' ' && c != '\t' && c != '<') commands.emplace_back();
  }
  std::erase_if(commands, [](const SimpleCommand& each) { return each.empty(); });
  return commands;
}

std::string lastPartOf(const std::string& path) {
  return path.substr(path.find_last_of(platform::shellSyntax().slashes) + 1);
}

std::string programName(std::string_view command) {
  constexpr auto kPreparations = std::to_array<std::string_view>({"cd", "export", "source", ".", "set", "ulimit"});
  std::string program;
  for (const SimpleCommand& words : splitShellCommand(command)) {
    if (std::ranges::count(kPreparations, words.front().plain) > 0) continue;
    for (const ShellWord& word : words) {
      std::string name = lastPartOf(word.plain);
      if (word.plain.starts_with('-') || word.plain.find('=') != std::string::npos) continue;
      if (isScriptName(name) && name.find(' ') == std::string::npos) return name;
      if (program.empty() && name != "env" && name != "exec") program = std::move(name);
    }
  }
  return program;
}

}  // namespace kibitzer::service

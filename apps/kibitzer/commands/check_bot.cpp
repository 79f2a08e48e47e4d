#include <fmt/core.h>

#include "command.h"
#include "flags.h"
#include "match/outside/bot_check.h"
#include "service/games.h"
#include "service/json.h"
#include "terminal/console.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

constexpr double kUsualSeconds = 0.05;

service::BotSpec specOf(const Arguments& arguments) {
  std::string typed;
  for (const std::string& word : arguments.list("COMMAND")) typed += (typed.empty() ? "" : " ") + word;
  service::BotSpec spec = service::BotSpec::parse(typed.starts_with("exec:") ? typed : "exec:" + typed);
  if (spec.command.empty()) throw InputError(Message("command.no_bot_command"));
  service::Thinking shared;
  shared.seconds = arguments.options.positive("time", service::kMaxSeconds).value_or(kUsualSeconds);
  spec.inherit(shared);
  if (!spec.timeout) spec.timeout = arguments.options.positive("timeout", service::kMaxSeconds);
  return spec;
}

std::string findingText(const match::Finding& finding, const render::Style& style) {
  if (finding.problem.empty()) return fmt::format("{}    {}\n", style.paint("ok", {.foreground = 34}), finding.check);
  std::string lines = fmt::format("{}  {}\n",
                                  finding.needed ? style.paint("FAIL", {.foreground = 160, .bold = true})
                                                 : style.paint("note", {.foreground = 172}),
                                  finding.check);
  for (const std::string_view line : text::split(finding.problem, "\n"))
    lines += "        " + text::printable(line) + '\n';
  return lines;
}

std::string findingJson(const match::Finding& finding) {
  return fmt::format(R"({{"check":{},"ok":{},"needed":{},"problem":{}}})", service::jsonString(finding.check),
                     finding.problem.empty(), finding.needed,
                     finding.problem.empty() ? "null" : service::jsonString(finding.problem));
}

Exit runCheckBot(const Arguments& arguments) {
  const bool json = arguments.options.isOn("json");
  std::vector<const Game*> games(service::games().begin(), service::games().end());
  if (const auto name = arguments.options.text("game")) games = {&service::gameNamed(*name)};
  bool fit = true;
  std::string checks;
  match::checkBot(specOf(arguments), games, [&](const match::Finding& finding) {
    fit = fit && (finding.problem.empty() || !finding.needed);
    checks += (checks.empty() ? "" : ",") + findingJson(finding);
    if (!json) print(findingText(finding, outputStyle()));
  });
  if (json) {
    print(fmt::format("{{\"ok\":{},\"checks\":[{}]}}\n", fit, checks));
  } else if (fit) {
    print("\nThe bot is ready for a match.\n");
  } else {
    print(fmt::format("\nThe bot would forfeit.{}\n",
                      games.size() > 1 ? " If it plays only one game, name that with --game." : ""));
  }
  return fit ? Exit::Done : Exit::Failed;
}

}  // namespace

Command checkBotCommand() {
  return {"check-bot",
          "Tell the author of a bot what is wrong with it",
          {{"COMMAND", "", "The shell command that starts the bot", Flag::Kind::List, true},
           {"--game", "GAME", "Check " + flags::gameNames() + " alone (default: all)"},
           {"--time", "SECONDS", "Time for a move (default: 0.05)"},
           {"--timeout", "SECONDS", "How long to wait for an answer"},
           flags::json()},
          {"check-bot 'python3 examples/bot.py'", "check-bot ./my-bot --game dots"},
          runCheckBot};
}

}  // namespace kibitzer::cli

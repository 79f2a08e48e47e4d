#include "flags.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/random.h"
#include "service/games.h"
#include "service/named_files.h"
#include "text/words.h"

namespace kibitzer::cli::flags {

std::string gameNames() { return service::anyGame().text(kEnglish); }

Flag file() { return {"FILE", "", "A position or a game; - for standard input", Flag::Kind::Value, true}; }
Flag record() { return {"--record", "N", "Which game to read, of a file that has several (default: the first)"}; }
Flag before() { return {"--before", "N", "Go back to just before move N of the game"}; }
Flag notation() {
  return {"--notation", "NAME", "Show lines as dots (a1-b1) or as golem (f5) (default: as the file has them)"};
}
Flag json() { return {"--json", "", "Print JSON", Flag::Kind::Switch}; }
Flag seed() { return {"--seed", "N", "Fix every random choice (default: a fresh seed, reported)"}; }
Flag bot() { return {"--bot", "BOT", "best (the default), random, greedy, minimax, brute, ..."}; }
Flag shard() { return {"--shard", "I/N", "Do part I of N, for 'merge' to put together"}; }
Flag countOfASet() { return {"--count", "N", "Take N of a set of puzzles, spread over its themes (default: all)"}; }
Flag goal() {
  return {"--goal", "win|base", "Play to win (the default), or for the base score in a game that has one"};
}

std::vector<Flag> thinking() {
  return {
      {"--time", "SECONDS", "Time for a move (default: 1)"},
      {"--work", "N", "A fixed effort in place of a time, so that a run repeats exactly"},
      {"--threads", "N", "Threads to use (default: all cores)"},
      {"--memory", "MiB", "Memory for a bot's tables"},
      goal(),
      {"--model", "FILE", "A model in place of the built-in one"},
  };
}

std::vector<Flag> coachThinking() {
  std::vector<Flag> flags = thinking();
  std::erase_if(flags, [](const Flag& flag) { return flag.name == "--goal" || flag.name == "--model"; });
  flags.front().help = "Time for each position (default: an effort that suits the game)";
  return flags;
}

std::vector<Flag> puzzleFilter() {
  return {{"--theme", "THEME", "Only this theme; 'kibitzer practise' lists them"},
          {"--difficulty", "N", "Only this difficulty, from 1 to 5"}};
}

std::vector<Flag> settings(std::string_view game) {
  std::vector<Flag> flags{{"--players", "N", "The number of seats"}};
  for (const service::Adapter* adapter : service::adapters()) {
    if (!game.empty() && adapter->game().name() != game) continue;
    for (const auto& [about, value, help] : adapter->settings()) {
      if (value.empty()) continue;
      const std::string words = fmt::format("{}: {}", adapter->game().title(), help);
      const auto shared = std::ranges::find(flags, "--" + about.key, &Flag::name);
      if (shared == flags.end()) {
        flags.push_back({"--" + about.key, std::string(value), words});
      } else {
        shared->help += ". " + words;
      }
    }
  }
  flags.push_back({"--set", "KEY=VALUE", "Any other setting that a file can have", Flag::Kind::List});
  return flags;
}

std::vector<Flag> join(std::initializer_list<std::vector<Flag>> groups) {
  std::vector<Flag> all;
  for (const std::vector<Flag>& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

service::Settings readSettings(const Arguments& arguments) {
  std::map<std::string, std::string> given;
  const auto add = [&](const std::string& key, std::string_view value) {
    if (!given.emplace(key, text::trim(text::decode(value))).second)
      throw InputError(Message("command.set_twice", {{"key", text::excerpt(key)}}));
  };
  for (const Flag& flag : settings()) {
    const std::string key = flag.name.substr(2);
    if (const auto value = arguments.options.text(key); value && key != "players") add(key, *value);
  }
  for (const std::string& setting : arguments.list("set")) {
    const size_t equals = setting.find('=');
    if (equals == 0 || equals == std::string::npos)
      throw InputError(Message("command.bad_setting", {{"text", text::excerpt(setting)}}));
    add(text::lower(text::decode(setting.substr(0, equals))), setting.substr(equals + 1));
  }
  if (given.contains("players")) throw InputError(Message("command.players_in_set"));
  return service::withNamedFilesRead({given.begin(), given.end()});
}

std::vector<service::BotSpec> readBots(const std::vector<std::string>& words) {
  std::vector<service::BotSpec> bots;
  for (const std::string& word : words) {
    const bool hasOptions = word.find(':') != std::string::npos;
    for (const std::string_view name : text::split(word, hasOptions ? "" : ","))
      bots.push_back(service::BotSpec::parse(name));
  }
  return bots;
}

uint64_t readSeed(const Arguments& arguments) {
  return arguments.options.has("seed") ? *arguments.options.seed() : freshSeed();
}

void refuseJsonWithCsv(const service::Options& options) {
  if (options.isOn("json") && options.isOn("csv")) throw InputError(Message("output.json_and_csv"));
}

}  // namespace kibitzer::cli::flags

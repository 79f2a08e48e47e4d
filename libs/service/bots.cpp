#include "service/bots.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/cpu.h"
#include "service/game_file.h"
#include "service/games.h"
#include "service/protocol/codec.h"
#include "service/shell_words.h"
#include "text/words.h"

namespace kibitzer::service {
namespace {

std::vector<std::string_view> methodOptionNames() {
  std::vector<std::string_view> names;
  for (const Game* game : games()) {
    for (const BotOption& option : game->botOptions()) {
      if (std::ranges::count(names, option.key) == 0) names.push_back(option.key);
    }
  }
  return names;
}

std::vector<std::string_view> optionNames(bool outside) {
  std::vector<std::string_view> names = outside ? std::vector<std::string_view>() : methodOptionNames();
  for (const protocol::Member& field : protocol::ThinkingOptions().fields()) names.push_back(field.name);
  names.insert(names.end(), {"name", "timeout"});
  return names;
}

/// Takes `key=value` pairs off the front of `rest` for as long as their keys are known.
Options takeOptions(std::string_view& rest, bool outside) {
  Options options(Options::Spelling::Key);
  const std::vector<std::string_view> known = optionNames(outside);
  while (true) {
    const std::string_view pair = rest.substr(0, rest.find_first_of(",:"));
    const size_t equals = pair.find('=');
    const std::string_view key = pair.substr(0, equals);
    if (equals == std::string_view::npos || std::find(known.begin(), known.end(), key) == known.end()) return options;
    options.set(key, pair.substr(equals + 1));
    rest.remove_prefix(std::min(pair.size() + 1, rest.size()));
  }
}

/// A name that stays one word of `seats:` when the file is read again.
std::string aliasWord(std::string_view name) {
  const auto joined = [](std::string word) {
    const auto parts = [](char c) { return std::string_view(" \t\n,:#<>`{}%").find(c) != std::string_view::npos; };
    std::ranges::replace_if(word, parts, '_');
    return word;
  };
  return joined(text::decode(joined(text::printable(name))));  // decoding turns other spaces and colons into these
}

void checkOption(const Game& game, const std::string& bot, const std::string& key, const std::string& value) {
  const OptionText given{spelled(key, Options::Spelling::Key), value};
  for (const BotOption& option : game.botOptions()) {
    if (option.bot != bot || option.key != key) continue;
    if (option.words.empty()) given.integer(1, option.most);
    if (!option.words.empty() && std::ranges::count(option.words, value) == 0) throw given.mustBe(anyOf(option.words));
    return;
  }
  throw InputError(Message("bot.lacks_option", {{"bot", text::excerpt(bot)}, {"option", key}}));
}

}  // namespace

Thinking Thinking::of(const protocol::ThinkingOptions& options, Options::Spelling spelling) {
  if (options.time && options.work) {
    throw InputError(
        Message("option.not_both", {{"first", spelled("time", spelling)}, {"second", spelled("work", spelling)}}));
  }
  Thinking thinking{options.time, options.work, options.threads, options.memory, std::nullopt, options.model};
  if (options.goal) thinking.goal = *options.goal == goalName(Goal::Win) ? Goal::Win : Goal::Base;
  return thinking;
}

Thinking Thinking::read(const Options& options) {
  return of(protocol::fromOptions<protocol::ThinkingOptions>(options), options.spelling());
}

Thinking Thinking::over(const Thinking& defaults) const {
  Thinking merged = *this;
  if (!seconds && !work) {
    merged.seconds = defaults.seconds;
    merged.work = defaults.work;
  }
  if (!threads) merged.threads = defaults.threads;
  if (!memoryMiB) merged.memoryMiB = defaults.memoryMiB;
  if (!goal) merged.goal = defaults.goal;
  if (!model) merged.model = defaults.model;
  return merged;
}

Effort Thinking::effort(uint64_t seed) const {
  Effort effort;
  if (!work) effort.seconds = seconds.value_or(kDefaultSeconds);
  effort.work = work;
  effort.threads = threads ? *threads : coreCount();
  effort.memoryMiB = memoryMiB;
  effort.seed = seed;
  effort.goal = goal.value_or(Goal::Win);
  return effort;
}

std::string_view goalName(Goal goal) { return goal == Goal::Win ? "win" : "base"; }

BotSpec BotSpec::parse(std::string_view typed) {
  BotSpec spec;
  const size_t colon = typed.find(':');
  spec.name = text::lower(text::trim(typed.substr(0, colon)));
  std::string_view rest = colon == std::string_view::npos ? "" : typed.substr(colon + 1);
  const Options options = takeOptions(rest, spec.outside());
  if (spec.outside()) {
    spec.command = text::trim(rest);
    spec.alias = programName(spec.command);
  } else if (!rest.empty()) {
    const std::string_view key = rest.substr(0, rest.find_first_of("=,:"));
    throw InputError(Message("bot.unknown_option", {{"bot", text::excerpt(spec.name)},
                                                    {"option", text::excerpt(key)},
                                                    {"fix", text::likelyFix(key, optionNames(false))}}));
  }
  spec.label = options.text("name").value_or(std::string(typed.substr(0, typed.size() - rest.size())) + spec.alias);
  spec.alias = options.text("name").value_or(spec.alias);
  spec.timeout = options.positive("timeout", kMaxSeconds);
  spec.thinking = Thinking::read(options);
  for (const std::string_view key : methodOptionNames()) {
    if (const auto value = options.text(key)) spec.options.emplace(key, text::lower(*value));
  }
  return spec;
}

bool BotSpec::simple() const { return !outside() && !name.starts_with(kBestBot) && !name.starts_with("level"); }

void BotSpec::inherit(Thinking shared) {
  if (simple() || outside()) shared.model.reset();
  thinking = thinking.over(shared);
}

std::string BotSpec::spelled() const {
  std::string text = name;
  const auto add = [&](std::string_view key, const auto& value) { text += fmt::format(":{}={}", key, value); };
  if (!alias.empty() && name != GameFile::kHuman) add("name", aliasWord(alias));
  for (const auto& [key, value] : options) add(key, aliasWord(value));
  if (thinking.seconds) add("time", *thinking.seconds);
  if (thinking.work) add("work", *thinking.work);
  if (thinking.threads) add("threads", *thinking.threads);
  if (thinking.memoryMiB) add("memory", *thinking.memoryMiB);
  if (thinking.goal) add("goal", goalName(*thinking.goal));
  if (timeout) add("timeout", *timeout);
  return text;
}

InputError outsideBotRefused() { return InputError(Message("bot.outside_refused")); }
InputError modelPathRefused() { return InputError(Message("bot.model_refused")); }

void checkBot(const Game& game, const BotSpec& spec) {
  if (spec.outside()) throw outsideBotRefused();
  const std::vector<std::string_view> names = game.botNames();
  if (std::ranges::count(names, spec.name) == 0) {
    throw InputError(Message(
        "bot.not_in_game",
        {{"game", game.title()}, {"bot", text::excerpt(spec.name)}, {"fix", text::likelyFix(spec.name, names)}}));
  }
  for (const auto& [key, value] : spec.options) checkOption(game, spec.name, key, value);
}

std::unique_ptr<Bot> makeBot(const Game& game, const BotSpec& spec) {
  checkBot(game, spec);
  return game.makeBot({spec.name, spec.thinking.model, spec.options});
}

}  // namespace kibitzer::service

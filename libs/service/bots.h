#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "game/game.h"
#include "service/options.h"
#include "service/protocol/requests.h"

namespace kibitzer::service {

constexpr double kDefaultSeconds = 1;
constexpr double kMaxSeconds = protocol::kMaxSeconds;

/// How a bot is to think, as far as the user has said.
struct Thinking {
  std::optional<double> seconds;  ///< never together with `work`
  std::optional<uint64_t> work;
  std::optional<int> threads;
  std::optional<size_t> memoryMiB;
  std::optional<Goal> goal;
  std::optional<std::string> model;

  static Thinking of(const protocol::ThinkingOptions& options, Options::Spelling spelling = Options::Spelling::Key);
  static Thinking read(const Options& options);
  /// This, with its gaps filled from `defaults`.
  Thinking over(const Thinking& defaults) const;
  /// With what is still unsaid settled: a second a move, every core, and play to win.
  Effort effort(uint64_t seed) const;
};

std::string_view goalName(Goal goal);

/// A bot as the user names it: `best`, `best:time=0.1,goal=base`, `exec:COMMAND` or `exec:time=0.1:COMMAND`.
struct BotSpec {
  static constexpr std::string_view kOutside = "exec";

  std::string label;  ///< for reports: its option `name`, or else as it was typed, with only the program of a command
  std::string name;
  std::string alias;                     ///< for saved games: its option `name`, or else the program of its command
  std::string command;                   ///< of an outside program; it may hold secrets, so it is never shown or saved
  bool commandHasSecrets = true;         ///< false for one that Kibitzer has put together itself
  std::optional<double> timeout;         ///< the seconds after which an outside program forfeits
  std::optional<size_t> memoryLimitMiB;  ///< past which an outside program gets no more
  std::map<std::string, std::string> options;  ///< of a textbook method
  Thinking thinking;

  static BotSpec parse(std::string_view typed);
  bool outside() const { return name == kOutside; }
  /// One of the textbook methods, which need no model: any built-in bot but the engine and the levels.
  bool simple() const;
  /// Fills the gaps in its thinking from what was said for all bots. A model goes only to a bot that can use one.
  void inherit(Thinking shared);
  /// One word for a file: the name, the alias and every option that is set, but no command or path of a model.
  std::string spelled() const;
};

/// For a front end that must not run what its users name.
InputError outsideBotRefused();
InputError modelPathRefused();

/// Throws InputError for a name or an option that the game does not have, and for an outside program.
void checkBot(const Game& game, const BotSpec& spec);
/// Throws as checkBot does.
std::unique_ptr<Bot> makeBot(const Game& game, const BotSpec& spec);

}  // namespace kibitzer::service

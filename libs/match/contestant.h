#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "match/plan.h"
#include "service/bots.h"

namespace kibitzer::match {

/// Who takes a seat: a bot or a program that the spec names, or a function of the program that runs the match.
struct Contestant {
  using Function = std::function<std::string(const Position&, const Effort&)>;

  service::BotSpec spec;
  Function function = nullptr;
  /// Of the function. Without one, this program's file stands for it.
  std::optional<std::string> version = std::nullopt;

  /// An illegal move from the function forfeits the game. Functions with one name count as copies of one bot.
  static Contestant ofFunction(std::string name, Function function, std::optional<std::string> version);

  /// Without its files.
  Entrant entrant() const;
  std::vector<FileDigest> files() const;
  std::unique_ptr<Bot> makeBot(const Game& game) const;
};

}  // namespace kibitzer::match

#pragma once

#include <functional>
#include <memory>
#include <string>

#include "match/plan.h"
#include "service/bots.h"

namespace kibitzer::match {

/// Who takes a seat: a bot or a program that the spec names, or a function of the program that runs the match.
struct Contestant {
  using Function = std::function<std::string(const Position&, const Effort&)>;

  service::BotSpec spec;
  Function function = nullptr;

  /// An illegal move from the function forfeits the game. Functions with one name count as copies of one bot.
  static Contestant ofFunction(std::string name, Function function);

  Entrant entrant() const;
  std::unique_ptr<Bot> makeBot(const Game& game) const;
};

}  // namespace kibitzer::match

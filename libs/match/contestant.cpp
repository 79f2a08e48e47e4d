#include "match/contestant.h"

#include <fmt/core.h>

#include "core/container.h"
#include "core/files.h"
#include "match/outside/outside_bot.h"

namespace kibitzer::match {
namespace {

class FunctionBot final : public Bot {
 public:
  explicit FunctionBot(Contestant::Function function) : function_(std::move(function)) {}

  Advice advise(const Position& position, const Effort& effort) override {
    Advice advice;
    advice.moves.emplace_back().move = legalSpelling(position, function_(position, effort));
    return advice;
  }

 private:
  Contestant::Function function_;
};

uint64_t modelChecksum(const std::string& path) {
  constexpr size_t kMaxModelBytes = size_t{1} << 30;
  try {
    return checksum(readFile(path, kMaxModelBytes));
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", path, error.what()));
  }
}

}  // namespace

Contestant Contestant::ofFunction(std::string name, Function function) {
  Contestant contestant{{}, std::move(function)};
  contestant.spec.name = "function";
  contestant.spec.label = std::move(name);
  return contestant;
}

Entrant Contestant::entrant() const {
  std::string identity = spec.spelled();
  if (spec.thinking.model) identity += fmt::format(":model={:016x}", modelChecksum(*spec.thinking.model));
  if (spec.outside()) identity += ':' + spec.command;
  if (function) identity += ':' + spec.label;
  return {spec.label, identity};
}

std::unique_ptr<Bot> Contestant::makeBot(const Game& game) const {
  return function ? std::make_unique<FunctionBot>(function) : makeAnyBot(game, spec);
}

}  // namespace kibitzer::match

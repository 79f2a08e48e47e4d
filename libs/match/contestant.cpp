#include "match/contestant.h"

#include <fmt/core.h>

#include "core/files.h"
#include "core/hash.h"
#include "match/digest.h"
#include "match/outside/named_files.h"
#include "match/outside/outside_bot.h"
#include "platform/system.h"
#include "text/words.h"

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
    return stableHash(readFile(path, kMaxModelBytes));
  } catch (const InputError& error) {
    throw InputError(Message("file.at_path", {{"path", text::printable(path)}, {"cause", error.message()}}));
  }
}

}  // namespace

Contestant Contestant::ofFunction(std::string name, Function function, std::optional<std::string> version) {
  Contestant contestant{{}, std::move(function), std::move(version)};
  contestant.spec.name = "function";
  contestant.spec.alias = name;
  contestant.spec.label = std::move(name);
  return contestant;
}

Entrant Contestant::entrant() const {
  service::BotSpec unnamed = spec;
  unnamed.alias.clear();
  std::string identity = unnamed.spelled();
  if (spec.thinking.model) identity += fmt::format(":model={:016x}", modelChecksum(*spec.thinking.model));
  if (spec.outside()) identity += ':' + digestOf(spec.command);
  if (function) identity += ':' + spec.label;
  return {spec.label, identity};
}

std::vector<FileDigest> Contestant::files() const {
  if (function) return {{"function", version ? digestOf(*version) : digestOfFile(platform::executablePath())}};
  std::vector<FileDigest> digests;
  for (const auto& [word, path] : filesNamedBy(spec.command)) {
    // Not the whole path, since `~` and the PATH differ between the machines of one match.
    digests.push_back({digestOf(word + '/' + service::lastPartOf(path)), digestOfFile(path), path});
  }
  return digests;
}

std::unique_ptr<Bot> Contestant::makeBot(const Game& game) const {
  return function ? std::make_unique<FunctionBot>(function) : makeAnyBot(game, spec);
}

}  // namespace kibitzer::match

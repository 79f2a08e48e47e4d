#include "match/outside/bot_check.h"

#include <fmt/core.h>

#include <algorithm>

#include "match/outside/outside_bot.h"
#include "service/game_file.h"
#include "service/seeds.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

constexpr uint64_t kSeed = 1;
constexpr double kSecondsLate = 0.1;
constexpr double kSecondsToQuit = 2;

class BotChecker {
 public:
  explicit BotChecker(const service::BotSpec& spec) : spec_(spec), effort_(spec.thinking.effort(kSeed)) {
    effort_.threads = 1;
  }

  std::string answersOnce(const Game& game, std::string_view id) {
    BotProcess program(spec_);
    ask(program, id, *service::startGame(game, {}, {kSeed}), true);
    return "";
  }

  /// It plays every seat, so that it meets each kind of turn.
  std::string playsAGame(const Game& game) {
    BotProcess program(spec_);
    const Deal deal = service::dealOf(kSeed, 0);
    const std::unique_ptr<Position> position = service::startGame(game, {}, deal);
    for (int move = 1; !position->over(); ++move) {
      try {
        position->play(ask(program, std::to_string(move), *position, move == 1), deal);
      } catch (const BotFault& fault) {
        return fmt::format("{}\nat move {}, in this position:\n{}", fault.inFull(), move, position->positionText());
      }
    }
    return "";
  }

  std::string keepsTime() const {
    if (!effort_.seconds || slowest_ <= *effort_.seconds + kSecondsLate) return "";
    return fmt::format("it took {} when given {}", text::duration(slowest_), text::duration(*effort_.seconds));
  }

  std::string survivesABadRequest(const Game& game) {
    BotProcess program(spec_);
    program.send(R"({"id":1,"command":"no such command"})");
    Timeout timeout(timeoutSeconds(spec_, effort_, true));
    const std::string answer = program.receive(timeout);
    if (answer.find("\"error\"") == std::string::npos)
      return "its answer has no 'error': " + program.redactor()(text::quote(answer));
    ask(program, "2", *service::startGame(game, {}, {kSeed}), false);
    return "";
  }

  std::string exitsAtTheEnd(const Game& game) {
    BotProcess program(spec_);
    ask(program, "1", *service::startGame(game, {}, {kSeed}), true);
    return program.finish(kSecondsToQuit) ? "" : "it was still running after " + text::duration(kSecondsToQuit);
  }

 private:
  std::string ask(BotProcess& program, std::string_view id, const Position& position, bool starting) {
    effort_.seed = service::botSeedOf(kSeed, 0, requests_++);
    if (starting) wishes_ = {};
    Timeout timeout(timeoutSeconds(spec_, effort_, starting));
    const Advice advice = askForAdvice(program, wishes_, id, position, effort_, timeout);
    if (!starting) slowest_ = std::max(slowest_, timeout.elapsed());
    return advice.moves.front().move;
  }

  const service::BotSpec& spec_;
  Effort effort_;
  Wishes wishes_;
  int requests_ = 0;
  double slowest_ = 0;
};

}  // namespace

void checkBot(const service::BotSpec& spec, std::span<const Game* const> games,
              const std::function<void(const Finding&)>& tell) {
  const auto check = [&](const std::string& name, bool needed, const std::function<std::string()>& trial) {
    Finding finding{name, "", needed};
    try {
      finding.problem = trial();
    } catch (const BotFault& fault) {
      finding.problem = fault.inFull();
    }
    tell(finding);
    return finding.problem.empty();
  };
  BotChecker checker(spec);
  const Game* playable = nullptr;
  for (const Game* game : games) {
    const std::string title(game->title());
    if (!check("answers with a legal move in " + title, true, [&] { return checker.answersOnce(*game, "1"); }))
      continue;
    check("plays a whole game of " + title, true, [&] { return checker.playsAGame(*game); });
    playable = game;
  }
  if (playable == nullptr) return;
  check("keeps to the time it is given", false, [&] { return checker.keepsTime(); });
  check("returns an id of any type", false, [&] { return checker.answersOnce(*playable, R"("first")"); });
  check("answers a bad request with an error, and goes on", false,
        [&] { return checker.survivesABadRequest(*playable); });
  check("exits at the end of its input", false, [&] { return checker.exitsAtTheEnd(*playable); });
}

}  // namespace kibitzer::match

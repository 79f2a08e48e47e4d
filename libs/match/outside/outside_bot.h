#pragma once

#include <memory>
#include <string>

#include "match/game_clock.h"
#include "match/outside/bot_process.h"
#include "service/bots.h"
#include "service/game_file.h"
#include "service/json.h"

namespace kibitzer::match {

/// Someone else's move, as the position spells it. Throws BotFault.
std::string legalSpelling(const Position& position, const std::string& move, const Redactor& redact = {});

/// What a program has asked for, with `wants` in an answer.
struct Wishes {
  bool events = false;
  bool data = false;
};

/// Sends an `advise` request, and again if the program first asks for data. `id` is JSON text. Throws BotFault.
Advice askForAdvice(BotProcess& program, Wishes& wishes, std::string_view id, const Position& position,
                    const Effort& effort, Timeout& timeout, const std::optional<GameClock>& clock = std::nullopt);

/// A program that is started when it is first asked, and afresh after a fault.
class OutsideBot final : public Bot {
 public:
  explicit OutsideBot(service::BotSpec spec) : spec_(std::move(spec)) {}
  ~OutsideBot() override;

  /// Throws BotFault.
  Advice advise(const Position& position, const Effort& effort) override;
  /// The next answer must come within it.
  void setClock(std::optional<GameClock> clock) { clock_ = clock; }
  /// As BotProcess::takeErrors.
  std::string takeErrors() { return program_ ? program_->takeErrors() : ""; }
  /// For a move that is to be saved.
  RatedMove withoutSecrets(RatedMove move) const;

  // These reach only a program that has asked for events.
  void tellStart(const Position& start, int seat);
  void tellMove(const PlayedMove& played);
  void tellEnd(const service::GameFile& game);

 private:
  void tell(std::string_view command, service::Json event);

  service::BotSpec spec_;
  std::optional<BotProcess> program_;
  Wishes wishes_;
  std::optional<GameClock> clock_;
  uint64_t requests_ = 0;
};

/// The seconds after which a bot that has not answered forfeits.
double timeoutSeconds(const service::BotSpec& spec, const Effort& effort, bool starting);

/// A built-in bot or an outside program. Only what the user typed on the command line may be passed here.
/// An outside one throws BotFault from `advise`, and is started afresh for the next call.
std::unique_ptr<Bot> makeAnyBot(const Game& game, const service::BotSpec& spec);

}  // namespace kibitzer::match

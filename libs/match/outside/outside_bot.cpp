#include "match/outside/outside_bot.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "service/coach/coaching.h"
#include "service/json.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

using service::Json;

constexpr double kGraceSeconds = 1;
constexpr double kStartUpSeconds = 3;
constexpr double kSecondsForWork = 10;
constexpr double kSecondsToExit = 0.2;

/// The field, or null where there is none or `json` is no object.
const Json& field(const Json& json, const char* key) {
  static const Json kNull;
  return json.contains(key) ? json[key] : kNull;
}

Json receiveAnswer(BotProcess& program, std::string_view id, Timeout& timeout) {
  const Redactor& redact = program.redactor();
  while (true) {
    Json answer;
    try {
      answer = service::parseObject(program.receive(timeout));
    } catch (const InputError& error) {
      throw BotFault(BotFault::Kind::BadAnswer, fmt::format("{}; anything but answers belongs on standard error",
                                                            redact(error.message().text(kEnglish))));
    }
    if (const std::string given = service::toLine(field(answer, "id")); given != id) {
      throw BotFault(BotFault::Kind::BadAnswer,
                     fmt::format("its 'id' is {}, and the request's was {}", redact(text::quote(given)), id));
    }
    if (field(answer, "final") != false) return answer;
  }
}

class OutsideBot final : public Bot {
 public:
  explicit OutsideBot(service::BotSpec spec) : spec_(std::move(spec)) {}
  ~OutsideBot() override {
    if (program_) program_->finish(kSecondsToExit);
  }

  Advice advise(const Position& position, const Effort& effort) override {
    Timeout timeout(timeoutSeconds(spec_, effort, !program_), effort.stop);
    if (!program_) program_.emplace(spec_.command);
    const std::string id = std::to_string(++requests_);
    try {
      program_->send(adviseRequest(id, position, effort));
      return receiveAdvice(*program_, id, position, effort, timeout);
    } catch (const BotFault&) {
      program_.reset();
      requests_ = 0;
      throw;
    }
  }

 private:
  service::BotSpec spec_;
  std::optional<BotProcess> program_;
  uint64_t requests_ = 0;
};

}  // namespace

std::string legalSpelling(const Position& position, const std::string& move, const Redactor& redact) {
  try {
    return service::spelledMove(position, move);
  } catch (const InputError& error) {
    throw BotFault(BotFault::Kind::IllegalMove,
                   redact(fmt::format("{}: {}", text::quote(move), error.message().text(kEnglish))));
  }
}

std::string adviseRequest(std::string_view id, const Position& position, const Effort& effort) {
  Json request;
  request["id"] = Json::parse(id);
  request["command"] = "advise";
  request["position"] = position.positionText();
  request["legal"] = position.legalMoves();
  if (effort.seconds) request["time"] = *effort.seconds;
  if (effort.work) request["work"] = *effort.work;
  if (effort.memoryMiB) request["memory"] = *effort.memoryMiB;
  request["threads"] = effort.threads;
  request["seed"] = effort.seed;
  request["goal"] = service::goalName(effort.goal);
  request["all"] = effort.moves == Effort::kAllMoves;
  if (effort.moves != Effort::kAllMoves) request["top"] = effort.moves;
  return service::toLine(request);
}

Advice receiveAdvice(BotProcess& program, std::string_view id, const Position& position, const Effort& effort,
                     Timeout& timeout) {
  const Json answer = receiveAnswer(program, id, timeout);
  if (const Json& error = field(answer, "error"); !error.is_null()) {
    throw BotFault(
        BotFault::Kind::BadAnswer,
        "it reported the error " + text::printable(program.redactor()(service::toLine(error).substr(0, 200))));
  }

  Advice advice;
  if (field(answer, "examined").is_number_unsigned()) advice.examined = answer["examined"].get<uint64_t>();
  const Json& entries = field(answer, "moves");
  for (const Json& entry : entries) {
    if (!entries.is_array() || !field(entry, "move").is_string() || std::ssize(advice.moves) == effort.moves) break;
    RatedMove& rated = advice.moves.emplace_back();
    rated.move = legalSpelling(position, entry["move"].get<std::string>(), program.redactor());
    rated.kind = ValueKind::Estimate;  // whatever it claims, we have no proof
    if (field(entry, "value").is_number()) rated.value = entry["value"].get<double>();
    if (field(entry, "reason").is_string()) rated.reason = entry["reason"].get<std::string>();
  }
  if (advice.moves.empty())
    throw BotFault(BotFault::Kind::BadAnswer, R"(it needs a list such as "moves": [{"move": "..."}])");
  return advice;
}

double timeoutSeconds(const service::BotSpec& spec, const Effort& effort, bool starting) {
  if (spec.timeout) return *spec.timeout;
  return (effort.seconds ? 2 * *effort.seconds + kGraceSeconds : kSecondsForWork) + (starting ? kStartUpSeconds : 0);
}

std::unique_ptr<Bot> makeAnyBot(const Game& game, const service::BotSpec& spec) {
  if (!spec.outside()) return service::makeBot(game, spec);
  if (spec.command.empty()) throw InputError(Message("outside_bot.no_command"));
  return std::make_unique<OutsideBot>(spec);
}

}  // namespace kibitzer::match

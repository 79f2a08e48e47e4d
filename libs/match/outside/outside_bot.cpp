#include "match/outside/outside_bot.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "service/coach/coaching.h"
#include "service/games.h"
#include "service/json.h"
#include "service/protocol/codec.h"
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

/// The game's own part of a view, with who moves and the totals.
Json dataOf(const Position& position) {
  Json data{{"game", position.game().name()}, {"players", position.players()}, {"turn", position.turn() + 1}};
  for (const PlayerScore& player : position.score().players) data["totals"].push_back(player.total);
  if (const protocol::Any view = service::adapterOf(position.game()).view(position, kEnglish))
    data.update(protocol::toJson(view.value));
  return data;
}

std::string adviseRequest(std::string_view id, const Position& position, const Effort& effort, const Wishes& wishes,
                          const std::optional<GameClock>& clock) {
  Json request;
  request["id"] = Json::parse(id);
  request["command"] = "advise";
  request["position"] = position.positionText();
  request["legal"] = position.legalMoves();
  if (wishes.data) {
    const service::Adapter& adapter = service::adapterOf(position.game());
    request["gains"] = adapter.gains(position);
    request["data"] = dataOf(position);
  }
  if (clock) request["clock"] = {{"seconds", clock->seconds}, {"increment", clock->increment}};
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

Advice adviceIn(const Json& answer, const BotProcess& program, const Position& position, const Effort& effort) {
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

}  // namespace

std::string legalSpelling(const Position& position, const std::string& move, const Redactor& redact) {
  try {
    return service::spelledMove(position, move);
  } catch (const InputError& error) {
    throw BotFault(BotFault::Kind::IllegalMove,
                   redact(fmt::format("{}: {}", text::quote(move), error.message().text(kEnglish))));
  }
}

Advice askForAdvice(BotProcess& program, Wishes& wishes, std::string_view id, const Position& position,
                    const Effort& effort, Timeout& timeout, const std::optional<GameClock>& clock) {
  while (true) {
    program.send(adviseRequest(id, position, effort, wishes, clock));
    const Json answer = receiveAnswer(program, id, timeout);
    const bool hadData = wishes.data;
    for (const Json& wish : field(answer, "wants")) {
      wishes.events |= wish == "events";
      wishes.data |= wish == "data";
    }
    if (answer.contains("moves") || hadData || !wishes.data) return adviceIn(answer, program, position, effort);
  }
}

OutsideBot::~OutsideBot() {
  if (program_) program_->finish(kSecondsToExit);
}

Advice OutsideBot::advise(const Position& position, const Effort& effort) {
  Timeout timeout(clock_ ? clock_->seconds : timeoutSeconds(spec_, effort, !program_), effort.stop);
  if (!program_) program_.emplace(spec_);
  try {
    return askForAdvice(*program_, wishes_, std::to_string(++requests_), position, effort, timeout, clock_);
  } catch (const BotFault& fault) {
    const std::string errors = fault.errors() + program_->takeErrors();
    program_.reset();
    requests_ = 0;
    wishes_ = {};
    if (clock_ && fault.kind() == BotFault::Kind::Timeout) throw BotFault(fault.kind(), "its clock ran out", errors);
    throw fault.withErrors(errors);
  }
}

RatedMove OutsideBot::withoutSecrets(RatedMove move) const {
  if (program_) move.reason = program_->redactor()(move.reason);
  return move;
}

void OutsideBot::tell(std::string_view command, Json event) {
  event["command"] = command;
  program_->send(service::toLine(event));
}

void OutsideBot::tellStart(const Position& start, int seat) {
  if (!wishes_.events) return;
  const std::unique_ptr<Position> seen = start.clone();
  seen->hideSecretsFrom(seat);
  tell("game_started", {{"position", seen->positionText()}, {"players", start.players()}, {"seat", seat + 1}});
}

void OutsideBot::tellMove(const PlayedMove& played) {
  if (wishes_.events) tell("move_played", {{"player", played.player + 1}, {"move", played.move}});
}

void OutsideBot::tellEnd(const service::GameFile& game) {
  if (!wishes_.events) return;
  const ScoreSheet sheet = game.score();
  Json event{{"totals", Json::array()}, {"winners", Json::array()}};
  for (const PlayerScore& player : sheet.players) event["totals"].push_back(player.total);
  for (const int seat : sheet.winners) event["winners"].push_back(seat + 1);
  if (game.forfeit) event["forfeit"] = game.forfeit->seat + 1;
  tell("game_ended", event);
  program_->flush();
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

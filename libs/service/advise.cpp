#include "service/advise.h"

#include <nlohmann/json.hpp>

#include "core/random.h"
#include "service/coach/coaching.h"

namespace kibitzer::service {

Question Question::read(const Options& options, const Options& defaults) {
  const auto source = [&](std::string_view name) -> const Options& { return options.has(name) ? options : defaults; };
  Question question;
  question.bot = BotSpec::parse(source("bot").text("bot").value_or("best"));
  question.bot.thinking = question.bot.thinking.over(Thinking::read(options));
  question.bot.inherit(Thinking::read(defaults));
  question.seed = source("seed").has("seed") ? *source("seed").seed() : freshSeed();
  question.moves = static_cast<int>(options.integer("top", 1, Effort::kAllMoves).value_or(kDefaultMoves));
  if (options.isOn("all")) question.moves = Effort::kAllMoves;
  question.language = readLanguage(source("language"));
  return question;
}

Effort Question::effort() const {
  Effort effort = bot.thinking.effort(seed);
  effort.moves = moves;
  return effort;
}

TimedAdvice advise(const GameFile& file, Bot& bot, const Effort& effort) {
  if (file.over()) return {};
  const Stopwatch watch;
  Advice advice = bot.advise(*file.position, effort);
  if (std::ssize(advice.moves) > effort.moves) advice.moves.resize(effort.moves);
  return {std::move(advice), watch.seconds()};
}

TimedAdvice explained(const Position& position, TimedAdvice timed, Language language) {
  const Coach* coach = position.game().coach();
  if (coach == nullptr || timed.advice.moves.empty()) return timed;
  timed.reasons = coach->explain(position, timed.advice, language);
  for (size_t at = 0; at < timed.reasons.size(); ++at) timed.advice.moves[at].reason = timed.reasons[at].text;
  return timed;
}

std::string_view kindName(ValueKind kind) {
  switch (kind) {
    case ValueKind::Exact:
      return "exact";
    case ValueKind::AtLeast:
      return "at_least";
    case ValueKind::AtMost:
      return "at_most";
    case ValueKind::Estimate:
      return "estimate";
    case ValueKind::Immediate:
      break;
  }
  return "immediate";
}

Json toJson(const RatedMove& move) {
  Json json;
  json["move"] = move.move;
  json["value"] = number(move.value);
  json["kind"] = kindName(move.kind);
  if (move.score) json["score"] = *move.score;
  if (move.win) json["win"] = number(*move.win);
  if (move.uncertainty) json["uncertainty"] = number(*move.uncertainty);
  json["reason"] = move.reason;
  return json;
}

void addReason(const Reason& reason, Json& json) {
  json["reason"] = reason.text;
  json["idea"] = reason.idea;
  json["places"] = reason.places.names();
}

Json adviceJson(const GameFile& file, const Question& question, const TimedAdvice& timed) {
  Json json;
  json["game"] = file.position->game().name();
  json["bot"] = question.bot.label;
  json["turn"] = file.position->turn() + 1;
  json["over"] = file.over();
  json["seed"] = question.seed;
  json["examined"] = timed.advice.examined;
  json["seconds"] = number(timed.seconds);
  json["moves"] = Json::array();
  for (const RatedMove& move : timed.advice.moves) json["moves"].push_back(toJson(move));
  for (size_t at = 0; at < timed.reasons.size(); ++at) addReason(timed.reasons[at], json["moves"][at]);
  json["warnings"] = toJson(file.warnings());
  return json;
}

std::string adviceLine(const GameFile& file, const Question& question, const TimedAdvice& timed) {
  return toLine(adviceJson(file, question, timed));
}

}  // namespace kibitzer::service

#include "match/record_json.h"

#include <nlohmann/json.hpp>

#include "core/hash.h"
#include "service/json_numbers.h"

namespace kibitzer::match {
namespace {

using service::Json;
using service::readWhole;
using service::whole;

Json toJson(const SeatOutcome& seat) {
  Json json;
  json["total"] = seat.total;
  json["first"] = seat.first;
  for (const ScoreLine& line : seat.lines) json["lines"][line.key] = line.points;
  for (const GoalCheck& goal : seat.goals) json["goals"][goal.goal] = goal.met;
  json["moves"] = seat.moves;
  json["nanoseconds"] = seat.nanoseconds;
  json["examined"] = seat.examined;
  if (seat.lateMoves > 0) json["late"] = Json::array({seat.lateMoves, seat.latestNanoseconds});
  return json;
}

SeatOutcome seatOf(const Json& json) {
  SeatOutcome seat;
  readWhole(json.at("total"), seat.total);
  json.at("first").get_to(seat.first);
  const Json lines = json.value("lines", Json::object());
  const Json goals = json.value("goals", Json::object());
  for (const auto& [key, points] : lines.get_ref<const Json::object_t&>())
    seat.lines.push_back({key, whole<int>(points)});
  for (const auto& [goal, met] : goals.get_ref<const Json::object_t&>()) seat.goals.push_back({goal, met.get<bool>()});
  readWhole(json.at("moves"), seat.moves);
  readWhole(json.at("nanoseconds"), seat.nanoseconds);
  readWhole(json.at("examined"), seat.examined);
  if (json.contains("late")) {
    readWhole(json["late"].at(0), seat.lateMoves);
    readWhole(json["late"].at(1), seat.latestNanoseconds);
  }
  return seat;
}

}  // namespace

std::string withChecksum(Json json) {
  const std::string check = checksumText(service::toLine(json));
  json["check"] = check;
  return service::toLine(json);
}

Json withoutChecksum(Json json) {
  const std::string check = json.at("check");
  json.erase("check");
  if (!matchesChecksumText(service::toLine(json), check)) throw InputError(Message("match_file.bad_checksum"));
  return json;
}

Json toJson(const Plan& plan) {
  Json json;
  json["release"] = plan.release;
  json["game"] = plan.game;
  json["players"] = plan.players;
  json["settings"] = Json::object();
  for (const auto& [key, value] : plan.settings) json["settings"][key] = value;
  json["opening"] = plan.opening;
  if (plan.openings.count > 0) json["openings"] = {{"count", plan.openings.count}, {"digest", plan.openings.digest}};
  json["games"] = plan.games;
  json["seed"] = plan.seed;
  json["bots"] = json["labels"] = Json::array();
  for (const Entrant& bot : plan.bots) {
    json["bots"].push_back(bot.identity);
    json["labels"].push_back(bot.label);
    Json& files = json["files"].emplace_back(Json::array());
    for (const FileDigest& file : bot.files) files.push_back(Json::array({file.name, file.contents}));
  }
  json["sprt"] = nullptr;
  if (plan.sprt) json["sprt"] = {{"elo", plan.sprt->elo}, {"error", plan.sprt->error}};
  if (plan.sprt && plan.sprt->noWorse) json["sprt"]["no_worse"] = true;
  json["clock"] = plan.clock ? Json::array({plan.clock->seconds, plan.clock->increment}) : Json();
  return json;
}

Plan planOf(const Json& given, bool withFiles) {
  Plan plan;
  given.at("release").get_to(plan.release);
  given.at("game").get_to(plan.game);
  readWhole(given.at("players"), plan.players);
  for (const auto& [key, value] : given.at("settings").get_ref<const Json::object_t&>()) {
    plan.settings.emplace_back(key, value.get<std::string>());
  }
  readWhole(given.at("opening"), plan.opening);
  if (given.contains("openings")) {
    readWhole(given["openings"].at("count"), plan.openings.count);
    given["openings"].at("digest").get_to(plan.openings.digest);
  }
  readWhole(given.at("games"), plan.games);
  readWhole(given.at("seed"), plan.seed);
  for (size_t bot = 0; bot < given.at("bots").size(); ++bot) {
    plan.bots.push_back({given.at("labels").at(bot).get<std::string>(), given.at("bots").at(bot).get<std::string>()});
    if (!withFiles) continue;
    for (const Json& file : given.at("files").at(bot))
      plan.bots.back().files.push_back({file.at(0).get<std::string>(), file.at(1).get<std::string>()});
  }
  if (const Json& sprt = given.at("sprt"); !sprt.is_null()) {
    plan.sprt = {sprt.at("elo").get<double>(), sprt.at("error").get<double>(), sprt.value("no_worse", false)};
  }
  if (const Json clock = given.value("clock", Json()); !clock.is_null())
    plan.clock = {clock.at(0).get<double>(), clock.at(1).get<double>()};
  return plan;
}

Json toJson(const Outcome& outcome) {
  Json json;
  json["game"] = outcome.game + 1;
  for (const SeatOutcome& seat : outcome.seats) json["seats"].push_back(toJson(seat));
  if (outcome.forfeit) json["forfeit"] = {{"player", outcome.forfeit->seat + 1}, {"cause", outcome.forfeit->cause}};
  json["fingerprint"] = outcome.fingerprint;
  if (!outcome.forfeitErrors.empty()) json["forfeit"]["errors"] = outcome.forfeitErrors;
  for (const auto& [name, count] : outcome.facts) json["facts"][name] = count;
  return json;
}

Outcome outcomeOf(const Json& json, int players) {
  Outcome outcome;
  outcome.game = whole<int>(json.at("game")) - int64_t{1};
  for (const Json& seat : json.at("seats")) outcome.seats.push_back(seatOf(seat));
  if (json.contains("forfeit")) {
    const int player = whole<int>(json["forfeit"].at("player"));
    if (player < 1 || player > players) throw InputError(Message("match_file.forfeit_without_seat"));
    outcome.forfeit = {player - 1, json["forfeit"].at("cause").get<std::string>()};
    outcome.forfeitErrors = json["forfeit"].value("errors", "");
  }
  if (std::ssize(outcome.seats) != players) throw InputError(Message("match_file.wrong_seat_count"));
  readWhole(json.at("fingerprint"), outcome.fingerprint);
  const Json facts = json.value("facts", Json::object());
  for (const auto& [name, count] : facts.get_ref<const Json::object_t&>())
    outcome.facts.emplace_back(name, whole<int>(count));
  return outcome;
}

}  // namespace kibitzer::match

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "match/records.h"
#include "match/report/csv.h"
#include "match/report/report.h"
#include "service/json.h"

namespace kibitzer::match {
namespace {

using service::Json;
using service::number;

Json meansJson(const NamedMeans& means) {
  Json json;
  for (const auto& [name, mean] : means) json[name] = number(mean.value());
  return json;
}

void addScores(Json& json, const Scores& scores) {
  json["mean"] = number(scores.total.value());
  json["stderr"] = number(scores.total.error());
  json["sd"] = number(scores.total.deviation());
  json["deal_sd"] = number(scores.total.groupDeviation());
  if (const Mean* base = scores.base()) {
    json["base"] = number(base->value());
    json["base_stderr"] = number(base->error());
    json["categories"] = meansJson(scores.lines);
  }
  if (!scores.goals.empty()) {
    json["goals"] = meansJson(scores.goals);
    json["all_goals"] = number(scores.allGoals.value());
  }
}

Json botJson(const Entrant& entrant, const BotTally& bot) {
  Json json;
  json["bot"] = entrant.label;
  json["games"] = bot.games();
  json["wins"] = bot.wins;
  json["draws"] = bot.draws;
  json["losses"] = bot.losses;
  json["forfeits"] = bot.forfeits;
  addScores(json, bot.scores);
  json.update(conductJson(bot));
  return json;
}

Json pairJson(const PairTally& pair) {
  const Interval interval = pair.share.shareInterval();
  Json json;
  json["first"] = pair.first + 1;
  json["second"] = pair.second + 1;
  json["points"] = number(pair.share.value());
  json["points_stderr"] = number(pair.share.error());
  json["elo"] = number(eloOf(pair.share.value()));
  json["elo_low"] = number(eloOf(interval.low));
  json["elo_high"] = number(eloOf(interval.high));
  json["margin"] = number(pair.margin.value());
  json["margin_stderr"] = number(pair.margin.error());
  if (pair.baseMargin.groups() > 0) {
    json["base_margin"] = number(pair.baseMargin.value());
    json["base_margin_stderr"] = number(pair.baseMargin.error());
  }
  return json;
}

Json sprtJson(const Sprt& sprt, const SprtQuestion& question) {
  Json json;
  json["verdict"] = sprt.verdict() == Sprt::Verdict::Undecided  ? "undecided"
                    : sprt.verdict() == Sprt::Verdict::Stronger ? (question.noWorse ? "no_worse" : "stronger")
                                                                : (question.noWorse ? "worse" : "not_stronger");
  json["elo"] = number(question.elo);
  json["error"] = question.error;
  json["evidence_for"] = number(sprt.evidenceFor());
  json["evidence_against"] = number(sprt.evidenceAgainst());
  json["bound"] = number(sprt.bound());
  return json;
}

}  // namespace

Json resultsJson(std::span<const Results> bySeat) {
  Json json = Json::array();
  for (const Results& seat : bySeat)
    json.push_back({{"seat", json.size() + 1}, {"wins", seat.wins}, {"draws", seat.draws}, {"losses", seat.losses}});
  return json;
}

Json conductJson(const Conduct& bot) {
  Json json;
  json["moves"] = bot.moves;
  json["seconds"] = number(bot.seconds);
  json["seconds_per_move"] = bot.moves > 0 ? Json(bot.secondsAMove()) : Json();
  json["examined_per_move"] = number(bot.examinedAMove());
  json["faults"] = Json::array();
  for (const auto& [kind, faults] : bot.faults) {
    json["faults"].push_back(
        {{"kind", kind}, {"games", faults.count}, {"first_game", faults.firstGame + 1}, {"cause", faults.firstCause}});
    if (!faults.firstErrors.empty()) json["faults"].back()["errors"] = faults.firstErrors;
  }
  json["late_moves"] = bot.lateMoves;
  if (bot.lateMoves > 0) json["seconds_of_latest_move"] = number(bot.latestSeconds);
  json["seats"] = resultsJson(bot.bySeat);
  return json;
}

void flattenSeats(Json& bot) {
  for (const Json& seat : Json(bot["seats"])) {
    for (const char* key : {"wins", "draws", "losses"})
      bot[fmt::format("seat{}_{}", seat["seat"].get<int>(), key)] = seat[key];
  }
}

std::string jsonSummary(const Result& result) {
  const Tally& tally = result.tally;
  const Plan& plan = tally.plan;
  Json json;
  json["kind"] = "match";
  json["game"] = plan.game;
  json["players"] = plan.players;
  json["settings"] = Json::object();
  for (const auto& [key, value] : plan.settings) json["settings"][key] = value;
  json["opening"] = plan.opening;
  if (plan.openings.count > 0) json["openings"] = plan.openings.count;
  if (plan.clock) json["clock"] = {{"seconds", plan.clock->seconds}, {"increment", plan.clock->increment}};
  json["seed"] = plan.seed;
  json["games"] = tally.games;
  json["deals"] = tally.deals;
  json["repeats"] = tally.repeats;
  json["complete"] = result.complete();
  json["seconds"] = number(result.seconds);
  for (size_t bot = 0; bot < tally.bots.size(); ++bot) json["bots"].push_back(botJson(plan.bots[bot], tally.bots[bot]));
  addScores(json["overall"], tally.overall);
  json["seats"] = resultsJson(tally.seats);
  json["pairs"] = Json::array();
  for (const PairTally& pair : tally.pairs) json["pairs"].push_back(pairJson(pair));
  if (tally.sprt) json["sprt"] = sprtJson(*tally.sprt, *plan.sprt);
  return service::toLine(json);
}

void writeJsonReport(const Result& result, const Spool::Sink& write) {
  std::string summary = jsonSummary(result);
  if (!result.records) return write(summary + '\n');
  summary.pop_back();
  write(fmt::format(R"({},"shard":{{"heading":{},"records":[)", summary,
                    toLine(Heading{result.tally.plan, result.shard})));
  result.records->replay(write);
  write("]}}\n");
}

Json botRows(const Result& result) {
  const Tally& tally = result.tally;
  Json rows = Json::array();
  for (size_t bot = 0; bot < tally.bots.size(); ++bot) {
    Json row = botJson(tally.plan.bots[bot], tally.bots[bot]);
    if (row.contains("categories")) row.update(Json(row["categories"]));
    for (const PairTally& pair : tally.pairs) {
      if (pair.first != 0 || pair.second != static_cast<int>(bot)) continue;
      const Interval interval = pair.share.shareInterval();
      row["elo"] = number(-eloOf(pair.share.value()));
      row["elo_low"] = number(-eloOf(interval.high));
      row["elo_high"] = number(-eloOf(interval.low));
    }
    // These come last, so that the columns before them keep their places.
    row.erase("late_moves");
    row.erase("seconds_of_latest_move");
    if (bot == 0 && tally.bots.size() > 1) row.update({{"elo", nullptr}, {"elo_low", nullptr}, {"elo_high", nullptr}});
    row["late_moves"] = tally.bots[bot].lateMoves;
    flattenSeats(row);
    rows.push_back(std::move(row));
  }
  return rows;
}

std::string csvReport(const Result& result) { return csvOf(botRows(result)); }

}  // namespace kibitzer::match

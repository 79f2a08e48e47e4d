#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "match/report/report.h"
#include "match/tournament/reports.h"

namespace kibitzer::match {
namespace {

using service::Json;
using service::number;

Json entrantJson(const Tournament& tournament, const Standings& standings, size_t place) {
  const int entrant = standings.ranking[place];
  const Standing& own = standings.entrants[entrant];
  const Conduct& conduct = own.conduct;
  Json json{{"rank", own.rating ? Json(place + 1) : Json()},
            {"name", tournament.roster.names[entrant]},
            {"version", tournament.roster.versions[entrant]},
            {"status", !own.withdrawal                 ? "ok"
                       : own.withdrawal->cause.empty() ? "stalls"
                                                       : "does_not_start"},
            {"elo", own.rating ? number(own.rating->elo) : Json()},
            {"elo_low", own.rating ? number(own.interval().low) : Json()},
            {"elo_high", own.rating ? number(own.interval().high) : Json()},
            {"games", conduct.games()},
            {"wins", conduct.wins},
            {"draws", conduct.draws},
            {"losses", conduct.losses},
            {"forfeits", conduct.forfeits},
            {"share", number(conduct.share())}};
  json.update(conductJson(conduct));
  if (own.withdrawal && !own.withdrawal->cause.empty())
    json["start"] = {{"cause", own.withdrawal->cause}, {"errors", own.withdrawal->errors}};
  return json;
}

}  // namespace

std::string jsonReport(const Tournament& tournament, const Standings& standings) {
  const Roster& roster = tournament.roster;
  Json json{{"kind", "tournament_report"},
            {"game", tournament.plan.game},
            {"settings", Json::object()},
            {"opening", tournament.plan.opening},
            {"seed", tournament.plan.seed},
            {"swiss_rounds", roster.swissRounds ? Json(*roster.swissRounds) : Json()},
            {"games_a_pair", 2 * roster.deals},
            {"games", standings.games},
            {"repeats", standings.repeats},
            {"complete", tournament.complete},
            {"seats", resultsJson(standings.seats)},
            {"ranking", Json::array()},
            {"crosstable", Json::array()}};
  for (const auto& [key, value] : tournament.plan.settings) json["settings"][key] = value;
  for (size_t place = 0; place < standings.ranking.size(); ++place) {
    json["ranking"].push_back(entrantJson(tournament, standings, place));
    const std::map<int, Results>& against = standings.entrants[standings.ranking[place]].against;
    Json& row = json["crosstable"].emplace_back(Json::array());
    for (const int other : standings.ranking) {
      const auto found = against.find(other);
      row.push_back(found == against.end()
                        ? Json()
                        : Json::array({found->second.wins, found->second.draws, found->second.losses}));
    }
  }
  return service::toLine(json);
}

std::string csvReport(const Tournament& tournament, const Standings& standings) {
  Json rows = Json::array();
  for (size_t place = 0; place < standings.ranking.size(); ++place) {
    Json& row = rows.emplace_back(entrantJson(tournament, standings, place));
    row.erase("seconds_of_latest_move");
    flattenSeats(row);
    const std::map<int, Results>& against = standings.entrants[standings.ranking[place]].against;
    for (size_t column = 0; column < standings.ranking.size(); ++column) {
      const auto found = against.find(standings.ranking[column]);
      row[fmt::format("against{}", column + 1)] = found == against.end() ? Json() : number(found->second.points());
    }
  }
  return csvOf(rows);
}

std::string gamesCsv(const Tournament& tournament, const Standings& standings) {
  GameRows rows;
  int64_t listed = 0;
  for (const auto& [key, played] : tournament.games) {
    if (!standings.counts(key)) continue;
    Outcome outcome = played.outcome;
    outcome.game = listed++;
    rows.add(outcome, key.deal, std::array{tournament.roster.names[key.first], tournament.roster.names[key.second]});
  }
  return rows.text();
}

}  // namespace kibitzer::match

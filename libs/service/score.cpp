#include "service/score.h"

#include <nlohmann/json.hpp>

namespace kibitzer::service {
namespace {

Json playerJson(const PlayerScore& player) {
  Json json;
  json["name"] = player.name;
  json["seat"] = player.seat + 1;
  for (const ScoreLine& line : player.lines) json[line.key] = line.points;
  json["total"] = player.total;
  for (const ScoreLine& line : player.lines) {
    if (!line.known) json["unknown"].push_back(line.key);
  }
  if (player.rating) json["rating"] = *player.rating;
  for (const GoalCheck& goal : player.goals) json["goals"].push_back({{"goal", goal.goal}, {"met", goal.met}});
  return json;
}

Json doubtJson(const Doubt& doubt) {
  Json json{{"kind", doubt.kind}, {"message", doubt.message.text(kEnglish)}};
  if (doubt.seat) json["player"] = *doubt.seat + 1;
  if (doubt.count) json["count"] = *doubt.count;
  return json;
}

}  // namespace

ScoreSheet shownSheet(const GameFile& file) {
  ScoreSheet sheet = file.score();
  if (!sheet.winners.empty() || (sheet.over && !file.position->over())) sheet.doubts.clear();
  return sheet;
}

Json sheetJson(const ScoreSheet& sheet) {
  Json json;
  json["players"] = Json::array();
  for (const PlayerScore& player : sheet.players) json["players"].push_back(playerJson(player));
  json["winners"] = Json::array();
  for (const int seat : sheet.winners) json["winners"].push_back(seat + 1);
  json["final"] = sheet.isFinal();
  json["doubts"] = Json::array();
  for (const Doubt& doubt : sheet.doubts) json["doubts"].push_back(doubtJson(doubt));
  json["other_readings"] = Json::array();
  for (const auto& [key, value, totals] : sheet.otherReadings)
    json["other_readings"].push_back({{"key", key}, {"value", value}, {"totals", totals}});
  json["warnings"] = toJson(sheet.warnings);
  return json;
}

Json scoreJson(const GameFile& file) {
  const ScoreSheet sheet = shownSheet(file);
  Json json;
  json["game"] = file.position->game().name();
  json["over"] = sheet.over;
  json["turn"] = file.position->turnKnown() ? Json(file.position->turn() + 1) : Json();
  json.update(sheetJson(sheet));
  for (const auto& [seat, ply] : file.resignations)
    json["resigned"].push_back({{"player", seat + 1}, {"ply", ply}, {"stand_in", GameFile::kStandIn}});
  if (file.forfeit) json["forfeit"] = {{"player", file.forfeit->seat + 1}, {"cause", file.forfeit->cause}};
  return json;
}

std::string scoreLine(const GameFile& file) { return toLine(scoreJson(file)); }

}  // namespace kibitzer::service

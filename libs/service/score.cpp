#include "service/score.h"

#include "service/advise.h"

namespace kibitzer::service {
namespace {

/// Adds to a list that is left out of the answer while it is empty.
template <class T>
void append(std::optional<std::vector<T>>& list, T element) {
  if (!list) list.emplace();
  list->push_back(std::move(element));
}

protocol::PlayerScore playerAnswer(const PlayerScore& player) {
  protocol::PlayerScore answer{player.name, player.seat + 1, {}, player.total, {}, player.rating, {}};
  for (const ScoreLine& line : player.lines) {
    answer.lines.emplace_back(line.key, line.points);
    if (!line.known) append(answer.unknown, protocol::SheetLine(line.key));
  }
  for (const GoalCheck& goal : player.goals) append(answer.goals, {goal.goal, goal.met});
  return answer;
}

}  // namespace

ScoreSheet shownSheet(const GameFile& file) {
  ScoreSheet sheet = file.score();
  if (!sheet.winners.empty() || (sheet.over && !file.position->over())) sheet.doubts.clear();
  return sheet;
}

protocol::Sheet sheetAnswer(const ScoreSheet& sheet, Language language) {
  protocol::Sheet answer;
  for (const PlayerScore& player : sheet.players) answer.players.push_back(playerAnswer(player));
  for (const int seat : sheet.winners) answer.winners.push_back(seat + 1);
  answer.settled = sheet.isFinal();
  for (const Doubt& doubt : sheet.doubts) {
    answer.doubts.push_back({std::string(doubt.kind), doubt.message.text(language),
                             doubt.seat ? std::optional(*doubt.seat + 1) : std::nullopt, doubt.count});
  }
  for (const auto& [key, value, totals] : sheet.otherReadings) answer.otherReadings.push_back({key, value, totals});
  answer.warnings = warningTexts(sheet.warnings, language);
  return answer;
}

protocol::Score scoreAnswer(const GameFile& file, Language language) {
  const ScoreSheet sheet = shownSheet(file);
  protocol::Score answer{std::string(file.position->game().name()), sheet.over, {}, sheetAnswer(sheet, language)};
  if (file.position->turnKnown()) answer.turn = file.position->turn() + 1;
  for (const auto& [seat, ply] : file.resignations)
    append(answer.resigned, {seat + 1, ply, std::string(GameFile::kStandIn)});
  if (file.forfeit) answer.forfeit = {file.forfeit->seat + 1, file.forfeit->cause};
  return answer;
}

}  // namespace kibitzer::service

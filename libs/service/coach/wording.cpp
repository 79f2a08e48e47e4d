#include "service/coach/wording.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "messages/catalogue.h"
#include "service/coach/coaching.h"
#include "text/words.h"

namespace kibitzer::service::wording {

Message title(const Game& game) { return Message("review.title", {{"game", game.title()}}); }

Message result(const GameFile& file, Language language) {
  const Position& game = *file.position;
  const ScoreSheet sheet = file.score();
  if (!sheet.over) return Message("review.not_over");
  if (file.forfeit) {
    return Message("review.forfeited", {{"player", playerName(game, file.forfeit->seat, language)}});
  }
  if (game.players() == 1 && !sheet.players[0].goals.empty())
    return Message(std::ranges::all_of(sheet.players[0].goals, &GoalCheck::met) ? "review.passed" : "review.failed");
  if (game.players() == 1 || sheet.winners.empty()) return Message("review.over");
  std::vector<Message> names;
  for (const int seat : sheet.winners) names.push_back(Message::verbatim(playerName(game, seat, language)));
  return names.size() == 1 ? Message("review.won", {{"player", allOf(names)}})
                           : Message("review.tied", {{"players", allOf(names)}});
}

Message graphTitle(const Position& game, const ReviewedGame& reviewed, Language language) {
  if (reviewed.zeroSum()) {
    return Message("review.margin_of", {{"player", playerName(game, 0, language)}});
  }
  return reviewed.breakdowns.empty() ? Message("review.margins") : Message("review.scores");
}

Message gradeName(Grade grade) {
  constexpr std::array kCodes{"grade.ungraded",   "grade.forced",  "grade.best",   "grade.good",
                              "grade.inaccuracy", "grade.mistake", "grade.blunder"};
  return Message(kCodes[static_cast<size_t>(grade)]);
}

std::string loss(const Judgement& move) {
  if (move.loss < 0.05) return "";
  if (move.kind != ValueKind::Exact) return fmt::format("~{:.1f}", move.loss);
  return fmt::format("{:g}", std::round(10 * move.loss) / 10);
}

std::string accuracy(const PlayerSummary& player) {
  return player.accuracy ? fmt::format("{:.0f}%", 100 * *player.accuracy) : "-";
}

Message turningPoint(const Position& game, const ReviewedGame& reviewed, int ply, Language language) {
  const Judgement& move = reviewed.moves[ply];
  const char* withLoss = move.changesResult ? "review.decisive_point" : "review.turning_point";
  const char* without = move.changesResult ? "review.decisive_point_without_loss" : "review.turning_point_without_loss";
  return Message(loss(move).empty() ? without : withLoss,
                 {{"number", ply + 1},
                  {"player", playerName(game, reviewed.history[ply].player, language)},
                  {"grade", gradeName(move.grade)},
                  {"loss", loss(move)}});
}

std::vector<std::string> breakdown(const ScoreBreakdown& breakdown) {
  const auto tenths = [](double value) { return static_cast<double>(std::lround(10 * value)); };
  const double expected = tenths(breakdown.expected);
  const double decisions = tenths(-breakdown.lost);
  const double score = tenths(breakdown.score);
  return {fmt::format("{:.1f}", expected / 10), fmt::format("{:+.1f}", (score - expected - decisions) / 10),
          fmt::format("{:+.1f}", decisions / 10), fmt::format("{:.1f}", score / 10)};
}

std::vector<std::vector<std::string>> besideStrongPlay(const GameFile& file, const ReviewedGame& reviewed,
                                                       Language language) {
  ScoreSheet sheet = file.score();
  for (const Doubt& doubt : sheet.doubts) {
    if (doubt.kind == "few_tokens" && doubt.count == 0)  // a rival who is given by corridors alone
      std::erase_if(sheet.players, [&](const PlayerScore& player) { return player.seat == doubt.seat; });
  }
  std::vector<std::vector<std::string>> rows{{"", Message("review.strong_play").text(language)}};
  for (const PlayerScore& player : sheet.players) rows[0].push_back(playerName(*file.position, player.seat, language));
  for (const auto& [key, mean] : reviewed.strongPlay) {
    const std::string code = "sheet_line." + key;
    if (!findPattern(code, language)) continue;
    rows.push_back({Message(code).text(language), fmt::format("{:.1f}", mean)});
    for (const PlayerScore& player : sheet.players) {
      const auto line = std::ranges::find(player.lines, key, &ScoreLine::key);
      const bool isTotal = line == player.lines.end();
      const bool known = isTotal || line->subtotal
                             ? std::all_of(player.lines.begin(), line, std::mem_fn(&ScoreLine::known))
                             : line->known;
      const int points = isTotal ? player.total : line->points;
      rows.back().push_back(known ? fmt::format("{} ({:+})", points, std::lround(points - mean)) : "?");
    }
  }
  return rows;
}

std::vector<Message> strongPlayNotes(const GameFile& file) {
  std::vector<Message> notes{Message("review.strong_play_explained", {{"count", file.position->players()}})};
  for (const Doubt& doubt : file.score().doubts) notes.push_back(Message("review.doubt", {{"doubt", doubt.message}}));
  return notes;
}

std::string retryCommand(std::string_view path, int ply) {
  return fmt::format("kibitzer play {} --before {}", text::shellWord(path), ply + 1);
}

}  // namespace kibitzer::service::wording

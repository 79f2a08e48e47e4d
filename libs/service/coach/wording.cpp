#include "service/coach/wording.h"

#include <algorithm>
#include <cmath>

#include "service/coach/coaching.h"
#include "text/words.h"

namespace kibitzer::service::wording {

std::string title(const Game& game, Language language) {
  return Phrase{"{0}: a review", "{0}: ulasan permainan"}(language, game.title());
}

std::string result(const GameFile& file, Language language) {
  const Position& game = *file.position;
  const ScoreSheet sheet = file.score();
  if (!sheet.over) return Phrase{"The game is not over.", "Permainan belum selesai."}(language);
  if (file.forfeit) {
    return Phrase{"{0} forfeited.", "{0} dinyatakan kalah."}(language, playerName(game, file.forfeit->seat, language));
  }
  if (game.players() == 1 || sheet.winners.empty()) return Phrase{"The game is over.", "Permainan selesai."}(language);
  std::vector<std::string> names;
  for (const int seat : sheet.winners) names.push_back(playerName(game, seat, language));
  const std::vector<std::string_view> views(names.begin(), names.end());
  const std::string winners = text::listed(views, Phrase{"and", "dan"}(language));
  return (names.size() == 1 ? Phrase{"{0} won.", "{0} menang."} : Phrase{"{0} tied.", "{0} seri."})(language, winners);
}

std::string courseTitle(const Position& game, const ReviewedGame& reviewed, Language language) {
  if (reviewed.zeroSum()) {
    return Phrase{"Expected final margin of {0}", "Perkiraan selisih akhir {0}"}(language,
                                                                                 playerName(game, 0, language));
  }
  return (reviewed.breakdowns.empty() ? Phrase{"Expected final margins", "Perkiraan selisih akhir"}
                                      : Phrase{"Expected final scores", "Perkiraan skor akhir"})(language);
}

std::string gradeName(Grade grade, Language language) {
  constexpr std::array kNames{Phrase{"forced", "terpaksa"},   Phrase{"best", "terbaik"},
                              Phrase{"good", "baik"},         Phrase{"inaccuracy", "kurang tepat"},
                              Phrase{"mistake", "kesalahan"}, Phrase{"blunder", "blunder"}};
  return kNames[static_cast<size_t>(grade)](language);
}

std::string loss(const Judgement& move) {
  if (move.loss < 0.05) return "";
  if (move.kind != ValueKind::Exact) return fmt::format("~{:.1f}", move.loss);
  return fmt::format("{:g}", std::round(10 * move.loss) / 10);
}

std::string accuracy(const PlayerSummary& player) {
  return player.accuracy ? fmt::format("{:.0f}%", 100 * *player.accuracy) : "-";
}

std::string turningPoint(const Position& game, const ReviewedGame& reviewed, int ply, Language language) {
  const Judgement& move = reviewed.moves[ply];
  const std::string heading = Phrase{"Move {0}, {1}: {2}, loss {3}", "Langkah {0}, {1}: {2}, rugi {3}"}(
      language, ply + 1, playerName(game, reviewed.history[ply].player, language), gradeName(move.grade, language),
      loss(move));
  return move.changesResult ? Phrase{"{0}, which changed the result", "{0}, yang mengubah hasil"}(language, heading)
                            : heading;
}

std::vector<std::string> breakdown(const ScoreBreakdown& breakdown) {
  const auto tenths = [](double value) { return static_cast<double>(std::lround(10 * value)); };
  const double expected = tenths(breakdown.expected);
  const double decisions = tenths(-breakdown.lost);
  const double score = tenths(breakdown.score);
  return {fmt::format("{:.1f}", expected / 10), fmt::format("{:+.1f}", (score - expected - decisions) / 10),
          fmt::format("{:+.1f}", decisions / 10), fmt::format("{:.1f}", score / 10)};
}

std::string retryCommand(std::string_view path, int ply) {
  return fmt::format("kibitzer play {} --before {}", text::shellWord(path), ply + 1);
}

}  // namespace kibitzer::service::wording

#include "service/coach/review_answer.h"

#include <algorithm>

#include "service/advise.h"
#include "service/score.h"

namespace kibitzer::service {
namespace {

protocol::ReviewedPlayer reviewedPlayerAnswer(const Position& game, const PlayerSummary& player) {
  protocol::ReviewedPlayer answer{.seat = player.seat + 1,
                                  .name = game.playerName(player.seat),
                                  .total = player.total,
                                  .accuracy = {player.accuracy},
                                  .judged = player.judged,
                                  .loss = player.loss};
  for (const Grade grade : kGrades)
    answer.grades.emplace_back(protocol::wordOf<protocol::Grade>(grade), player.movesOf(grade));
  if (const auto& parts = player.breakdown) answer.fortune = {parts->expected, parts->luck, parts->lost, parts->score};
  return answer;
}

template <class Enum, class Word>
Enum enumOf(const Word& word) {
  const protocol::Words choices = Word::choices();
  return static_cast<Enum>(std::ranges::find(choices, word) - choices.begin());
}

Reason restoredReason(const protocol::Reason& kept, Language language) {
  std::string_view words = kept.reason;
  if (kept.translations) {
    for (const auto& [code, translation] : *kept.translations) words = code == language.code ? translation : words;
  }
  Reason reason{kept.idea, {{Message::verbatim(words)}}};
  for (const std::string& place : kept.places) reason.places.add(place);
  return reason;
}

Judgement restoredJudgement(const protocol::JudgedMove& kept, Language language) {
  return {.best = kept.best,
          .loss = kept.loss,
          .kind = enumOf<ValueKind>(kept.kind),
          .noise = kept.noise,
          .grade = enumOf<Grade>(kept.grade),
          .accuracy = kept.accuracy,
          .changesResult = kept.changesResult,
          .standings = kept.standings,
          .reason = restoredReason(kept.reason, language),
          .better = kept.better ? std::optional(restoredReason(*kept.better, language)) : std::nullopt,
          .theme = kept.theme.value_or("")};
}

bool belongsTo(const protocol::Review& kept, const Position& game) {
  const auto fits = [&](const protocol::JudgedMove& judged, const PlayedMove& played) {
    return judged.played.move == played.move && std::ssize(judged.standings) == game.players();
  };
  const auto seated = [&](const protocol::ReviewedPlayer& of) { return of.seat >= 1 && of.seat <= game.players(); };
  return std::ssize(kept.standings) == game.players() && std::ranges::equal(kept.moves, game.history(), fits) &&
         std::ranges::all_of(kept.players, seated);
}

}  // namespace

protocol::Reason reasonAnswer(const Reason& reason, Wording wording) {
  protocol::Reason answer{reason.text(wording.language), reason.idea, reason.places.names(), groundsAnswer(reason)};
  if (!wording.translated) return answer;
  answer.translations.emplace();
  for (const Language other : languages()) {
    if (other.code != wording.language.code) answer.translations->emplace_back(other.code, reason.text(other));
  }
  return answer;
}

protocol::JudgedMove judgedMoveAnswer(const PlayedMove& played, const Judgement& judgement, Wording wording) {
  return {.played = protocol::Played{played.player + 1, played.move},
          .best = judgement.best,
          .bestParts = {},
          .loss = judgement.loss,
          .kind = kindName(judgement.kind),
          .noise = judgement.noise,
          .grade = protocol::wordOf<protocol::Grade>(judgement.grade),
          .accuracy = judgement.accuracy,
          .changesResult = judgement.changesResult,
          .standings = judgement.standings,
          .reason = reasonAnswer(judgement.reason, wording),
          .better = judgement.better ? std::optional(reasonAnswer(*judgement.better, wording)) : std::nullopt,
          .theme = judgement.theme.empty() ? std::nullopt : std::optional(judgement.theme)};
}

protocol::Review reviewAnswer(const GameFile& file, const ReviewedGame& reviewed, Wording wording) {
  protocol::Review answer{.game = std::string(file.position->game().name()),
                          .over = file.over(),
                          .seed = reviewed.seed,
                          .examined = reviewed.examined,
                          .seconds = reviewed.seconds,
                          .standings = reviewed.standings,
                          .zeroSum = reviewed.zeroSum(),
                          .turningPoints = reviewed.turningPoints,
                          .warnings = warningTexts(file.warnings(), wording.language)};
  for (size_t ply = 0; ply < reviewed.moves.size(); ++ply)
    answer.moves.push_back(judgedMoveAnswer(reviewed.history[ply], reviewed.moves[ply], wording));
  for (const PlayerSummary& player : reviewed.players)
    answer.players.push_back(reviewedPlayerAnswer(*file.position, player));
  if (reviewed.strongPlay.empty()) return answer;
  answer.sheet = scoreAnswer(file, wording.language).sheet;
  answer.strongPlay.emplace();
  for (const auto& [key, points] : reviewed.strongPlay) answer.strongPlay->emplace_back(key, points);
  return answer;
}

ReviewedGame restoredReview(const GameFile& file, const protocol::Review& kept, Language language) {
  if (!belongsTo(kept, *file.position)) throw InputError(Message("review.of_another_game"));
  Review review{kept.standings, {}, {}, kept.examined};
  for (const protocol::JudgedMove& judged : kept.moves) review.moves.push_back(restoredJudgement(judged, language));
  for (const protocol::ReviewedPlayer& player : kept.players) {
    if (const auto& parts = player.fortune)
      review.breakdowns.push_back({player.seat - 1, parts->expected, parts->luck, parts->lost, parts->score});
  }
  for (const auto& [key, points] : kept.strongPlay.value_or(protocol::Map<double>()))
    review.strongPlay.push_back({key, points});
  ReviewedGame reviewed = ReviewedGame::of(file, std::move(review));
  reviewed.seed = kept.seed;
  return reviewed;
}

}  // namespace kibitzer::service

#include "service/coach/bot_review.h"

#include <algorithm>

#include "service/coach/coaching.h"
#include "text/words.h"

namespace kibitzer::service {
namespace {

/// One move of the game, beside the best and the worst that its player had.
struct RatedChoice {
  RatedMove played;
  RatedMove best;
  double range = 0;
  bool forced = false;
};

RatedChoice choiceOf(const Position& before, const std::string& move, Advice advice) {
  for (RatedMove& rated : advice.moves) {
    if (rated.reason.empty() && (rated.move == move || &rated == advice.moves.data()))
      rated.reason = before.describe(rated.move);
  }
  const auto played = std::ranges::find(advice.moves, move, &RatedMove::move);
  if (played == advice.moves.end()) throw InputError(Message("bot.move_not_rated", {{"move", text::excerpt(move)}}));
  const double range = advice.moves.front().value - advice.moves.back().value;
  return {*played, advice.moves.front(), range, range <= 0};
}

Grade gradeOf(double share) {
  return share <= 0      ? Grade::Best
         : share <= 0.1  ? Grade::Good
         : share <= 0.25 ? Grade::Inaccuracy
         : share < 0.5   ? Grade::Mistake
                         : Grade::Blunder;
}

Judgement judgementOf(const RatedChoice& choice, double widestRange) {
  const auto& [played, best, range, forced] = choice;
  Judgement judgement;
  judgement.loss = std::max(0.0, best.value - played.value);
  judgement.best = judgement.loss > 0 ? best.move : played.move;
  if (played.kind == ValueKind::Exact && best.kind == ValueKind::Exact) judgement.kind = ValueKind::Exact;
  judgement.noise = 2 * (played.uncertainty.value_or(0) + best.uncertainty.value_or(0));
  const double share = forced ? 0 : std::min(1.0, judgement.loss / widestRange);
  judgement.grade = forced ? Grade::Forced : gradeOf(share);
  if (judgement.loss <= judgement.noise) judgement.grade = std::min(judgement.grade, Grade::Good);
  judgement.accuracy = 1 - share;
  judgement.changesResult = best.win >= 0.5 && played.win && played.win < 0.5;
  judgement.reason = {"value", {{Message::verbatim(played.reason)}}};
  if (judgement.loss > 0) judgement.better = Reason{"value", {{Message::verbatim(best.reason)}}};
  return judgement;
}

}  // namespace

Review reviewByBot(const Position& game, const Effort& effort, const Coach::Judged& judged) {
  constexpr uint64_t kUsualWork = 100'000;
  Effort forMove = effort;
  forMove.moves = Effort::kAllMoves;
  if (!effort.seconds && !effort.work) forMove.work = kUsualWork;

  const std::unique_ptr<Bot> bot = game.game().makeBot({std::string(kBestBot)});
  const std::vector<PlayedMove> history = game.history();
  const auto plies = static_cast<int>(history.size());
  Review review;
  review.standings.resize(game.players());
  std::vector<RatedChoice> choices(plies);
  double widestRange = 0;
  const std::unique_ptr<Position> position = game.clone();
  for (int ply = plies - 1; position->undo(); --ply) {
    Advice advice = bot->advise(*position, forMove);
    review.examined += advice.examined;
    choices[ply] = choiceOf(*position, history[ply].move, std::move(advice));
    widestRange = std::max(widestRange, choices[ply].range);
    review.standings[history[ply].player] = choices[ply].best.value;  // that of the seat's first move is what stays
  }

  std::vector<double> standings = review.standings;
  for (int ply = 0; ply < plies; ++ply) {
    standings[history[ply].player] = choices[ply].played.value;
    review.moves.push_back(judgementOf(choices[ply], widestRange));
    review.moves.back().standings = standings;
    judged(ply, review.moves.back());
  }
  return review;
}

}  // namespace kibitzer::service

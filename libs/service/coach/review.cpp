#include "service/coach/review.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "service/coach/bot_review.h"

namespace kibitzer::service {
namespace {

PlayerSummary summaryOf(const PlayerScore& score, const ReviewedGame& reviewed) {
  PlayerSummary player;
  player.seat = score.seat;
  player.total = score.total;
  double accuracies = 0;
  for (size_t ply = 0; ply < reviewed.moves.size(); ++ply) {
    const Judgement& move = reviewed.moves[ply];
    if (reviewed.history[ply].player != player.seat) continue;
    ++player.grades[static_cast<size_t>(move.grade)];
    if (!isJudged(move.grade)) continue;
    player.loss += move.loss;
    ++player.judged;
    accuracies += move.accuracy;
  }
  if (player.judged > 0) player.accuracy = accuracies / player.judged;
  const auto breakdown = std::ranges::find(reviewed.breakdowns, player.seat, &ScoreBreakdown::seat);
  if (breakdown != reviewed.breakdowns.end()) player.breakdown = *breakdown;
  return player;
}

std::vector<int> turningPointsOf(const std::vector<Judgement>& moves) {
  constexpr size_t kMost = 5;
  std::vector<int> plies;
  for (int ply = 0; ply < std::ssize(moves); ++ply) {
    if (moves[ply].grade >= Grade::Inaccuracy) plies.push_back(ply);
  }
  std::ranges::stable_sort(plies, std::greater(), [&](int ply) {
    return std::tuple(moves[ply].changesResult, moves[ply].grade, moves[ply].loss);
  });
  plies.resize(std::min(plies.size(), kMost));
  std::ranges::sort(plies);
  return plies;
}

/// What a stand-in played says nothing of the player who resigned.
Judgement withoutStandIns(Judgement move, const GameFile& file, int seat, int ply) {
  if (!isStandIn(file.resignations, seat, ply)) return move;
  move.grade = Grade::Ungraded;
  move.theme.clear();
  return move;
}

}  // namespace

ReviewedGame ReviewedGame::of(const GameFile& file, Review review) {
  ReviewedGame reviewed{std::move(review), file.position->history()};
  for (int ply = 0; ply < std::ssize(reviewed.moves); ++ply)
    reviewed.moves[ply] = withoutStandIns(std::move(reviewed.moves[ply]), file, reviewed.history[ply].player, ply);
  for (const PlayerScore& score : file.score().players) {
    const PlayerSummary player = summaryOf(score, reviewed);
    // A rival of whom there are only the corridors has no breakdown, and no score to speak of.
    if (player.breakdown || reviewed.breakdowns.empty()) reviewed.players.push_back(player);
  }
  reviewed.turningPoints = turningPointsOf(reviewed.moves);
  return reviewed;
}

std::vector<double> ReviewedGame::course(int seat) const {
  std::vector<double> values{standings.at(seat)};
  for (const Judgement& move : moves) values.push_back(move.standings.at(seat));
  return values;
}

bool ReviewedGame::zeroSum() const {
  const auto opposite = [](double first, double second) { return std::abs(first + second) < 1e-6; };
  return standings.size() == 2 && std::ranges::equal(course(0), course(1), opposite);
}

ReviewedGame reviewGame(const GameFile& file, const Effort& effort, const Coach::Judged& judged) {
  const Stopwatch watch;
  const std::vector<PlayedMove> history = file.position->history();
  const auto tell = [&](int ply, const Judgement& judgement) {
    if (judged) judged(ply, withoutStandIns(judgement, file, history[ply].player, ply));
  };
  const Position& game = *file.position;
  const Coach* coach = game.game().coach();
  ReviewedGame reviewed =
      ReviewedGame::of(file, coach != nullptr ? coach->review(game, effort, tell) : reviewByBot(game, effort, tell));
  reviewed.seed = effort.seed;
  reviewed.seconds = watch.seconds();
  return reviewed;
}

}  // namespace kibitzer::service

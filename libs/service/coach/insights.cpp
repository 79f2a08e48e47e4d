#include "service/coach/insights.h"

#include <algorithm>

#include "service/coach/lessons.h"

namespace kibitzer::service {
namespace {

/// One game says too little of a player for a rating.
constexpr size_t kGamesInARating = 5;

std::optional<double> accuracyOver(std::span<const protocol::Performance> games) {
  double sum = 0;
  double moves = 0;
  for (const protocol::Performance& game : games) {
    if (!game.accuracy || game.judged <= 0) continue;
    sum += *game.accuracy * game.judged;
    moves += game.judged;
  }
  return moves > 0 ? std::optional(sum / moves) : std::nullopt;
}

std::vector<protocol::MistakeKind> kindsIn(const Game& game, std::span<const protocol::Performance> games,
                                           Language language) {
  std::vector<protocol::MistakeKind> kinds;
  for (const Theme& theme : game.coach()->themes()) {
    protocol::MistakeKind kind{std::string(theme.key),
                               theme.title(language),
                               std::string(theme.lesson),
                               lessonNamed(game, theme.lesson).title(language),
                               0,
                               {}};
    for (int index = 0; index < std::ssize(games); ++index) {
      for (const protocol::Mistake& mistake : games[index].mistakes) {
        if (mistake.theme != theme.key) continue;
        kind.loss += mistake.loss;
        kind.examples.push_back({index + 1, mistake.ply, mistake.loss});
      }
    }
    std::ranges::stable_sort(kind.examples, std::greater(), &protocol::MistakeExample::loss);
    if (!kind.examples.empty()) kinds.push_back(std::move(kind));
  }
  std::ranges::stable_sort(kinds, std::greater(), &protocol::MistakeKind::loss);
  return kinds;
}

}  // namespace

protocol::Performance performanceOf(const ReviewedGame& reviewed, const PlayerSummary& player, std::string title) {
  protocol::Performance performance{std::move(title), player.accuracy, player.judged, player.loss, {}, {}};
  if (player.breakdown) performance.luck = player.breakdown->luck;
  for (int ply = 0; ply < std::ssize(reviewed.moves); ++ply) {
    const Judgement& move = reviewed.moves[ply];
    if (reviewed.history[ply].player == player.seat && !move.theme.empty())
      performance.mistakes.push_back({ply, move.theme, move.loss});
  }
  return performance;
}

protocol::Insights insightsOf(const Game& game, std::span<const protocol::Performance> games, Language language) {
  protocol::Insights insights{std::string(game.name())};
  const Coach* coach = game.coach();
  const auto withLuck = std::ranges::count_if(games, [](const auto& each) { return each.luck.has_value(); });
  for (size_t index = 0; index < games.size(); ++index) {
    const auto recent = accuracyOver(games.first(index + 1).last(std::min(index + 1, kGamesInARating)));
    insights.rating = recent && coach != nullptr ? coach->rating(*recent) : std::nullopt;
    insights.games.push_back({games[index], insights.rating});
    insights.loss += games[index].loss / static_cast<double>(games.size());
    if (const auto luck = games[index].luck)
      insights.luck = insights.luck.value_or(0) + *luck / static_cast<double>(withLuck);
  }
  insights.accuracy = accuracyOver(games);
  if (coach != nullptr) insights.kinds = kindsIn(game, games, language);
  return insights;
}

}  // namespace kibitzer::service

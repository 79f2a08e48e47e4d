#include <fmt/core.h>

#include <cmath>

#include "service/coach/insights.h"
#include "service/games.h"
#include "text/words.h"

namespace kibitzer::service::wording {

Message insightsTitle(const protocol::Insights& insights, std::string_view player) {
  return Message(player.empty() ? "insights.title" : "insights.title_for", {{"game", gameNamed(insights.game).title()},
                                                                            {"player", text::printable(player)},
                                                                            {"count", insights.games.size()}});
}

std::vector<Message> insightsSummary(const protocol::Insights& insights) {
  std::vector<Message> sentences;
  if (insights.accuracy)
    sentences.push_back(Message("insights.accuracy", {{"percent", std::lround(100 * *insights.accuracy)}}));
  if (insights.rating) sentences.push_back(Message("insights.rating", {{"rating", *insights.rating}}));
  sentences.push_back(Message("insights.decisions", {{"loss", Decimal{insights.loss}}}));
  if (const auto luck = insights.luck)
    sentences.push_back(
        Message(*luck < 0 ? "insights.bad_luck" : "insights.good_luck", {{"luck", Decimal{std::abs(*luck)}}}));
  return sentences;
}

std::vector<Row> insightsTable(const protocol::Insights& insights, Language language) {
  std::vector<Row> rows{{""}};
  for (const char* code : {"insights.game", "review.accuracy", "insights.rating_column", "review.decisions"})
    rows[0].push_back(Message(code).text(language));
  if (insights.luck) rows[0].push_back(Message("review.luck").text(language));
  for (const auto& [game, rating] : insights.games) {
    rows.push_back({std::to_string(rows.size()), game.title,
                    game.accuracy ? fmt::format("{:.0f}%", 100 * *game.accuracy) : "-",
                    rating ? std::to_string(*rating) : "-", fmt::format("{:+.1f}", 0 - game.loss)});
    if (insights.luck) rows.back().push_back(game.luck ? fmt::format("{:+.1f}", *game.luck) : "-");
  }
  return rows;
}

Message kindHeading(const protocol::MistakeKind& kind) {
  return Message("insights.kind",
                 {{"title", kind.title}, {"count", kind.examples.size()}, {"loss", Decimal{kind.loss}}});
}

Message kindExamples(const protocol::Insights& insights, const protocol::MistakeKind& kind) {
  constexpr size_t kMostNamed = 3;
  std::vector<Message> places;
  for (const auto& [game, ply, loss] : std::span(kind.examples).first(std::min(kMostNamed, kind.examples.size()))) {
    places.push_back(
        Message("insights.example",
                {{"number", int64_t{ply} + 1}, {"game", text::printable(insights.games[game - 1].performance.title)}}));
  }
  return Message("insights.examples", {{"moves", allOf(places)}});
}

std::string lessonCommand(const protocol::Insights& insights, const protocol::MistakeKind& kind) {
  return fmt::format("kibitzer learn {} {}", insights.game, kind.lesson);
}

}  // namespace kibitzer::service::wording

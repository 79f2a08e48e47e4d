#include <fmt/core.h>

#include <algorithm>

#include "render/chart.h"
#include "render/html.h"
#include "service/coach/insights.h"

namespace kibitzer::service {
namespace {

constexpr std::string_view kInsightsStyle = R"(
h2 { font-size: 1.25rem } h3 { font-size: 1rem; margin: 1.2rem 0 0 } h3 ~ p { margin: .2rem 0 }
td:nth-child(2), th:nth-child(2) { text-align: left } code { font-size: .9rem; overflow-wrap: anywhere }
)";

class InsightsSection {
 public:
  InsightsSection(const protocol::Insights& insights, Language language) : insights_(insights), language_(language) {}

  std::string html(std::string_view player, std::string_view practise) const {
    std::string html = fmt::format("<h1>{}</h1>\n<p>", say(wording::insightsTitle(insights_, player)));
    for (const Message& sentence : wording::insightsSummary(insights_)) html += say(sentence) + ' ';
    html += fmt::format("</p>\n<h2>{}</h2>\n", say(Message("insights.kinds")));
    for (const protocol::MistakeKind& kind : insights_.kinds) html += mistakes(kind, practise);
    if (insights_.kinds.empty()) html += fmt::format("<p>{}</p>\n", say(Message("review.no_turning_points")));
    const auto accuracy = [](const protocol::RatedGame& game) {
      return game.performance.accuracy ? std::optional(100 * *game.performance.accuracy) : std::nullopt;
    };
    return html + fmt::format("<h2>{}</h2>\n<div class=\"figures\">{}{}</div>\n{}", say(Message("insights.games")),
                              chart("review.accuracy", accuracy),
                              chart("insights.rating_column", [](const auto& game) { return game.rating; }),
                              render::htmlTable(wording::insightsTable(insights_, language_)));
  }

 private:
  std::string say(const Message& words) const { return render::escapeHtml(words.text(language_)); }

  std::string mistakes(const protocol::MistakeKind& kind, std::string_view practise) const {
    std::string html = fmt::format("<h3>{}</h3>\n<p>{}</p>\n<p>{} <code>{}</code></p>\n",
                                   say(wording::kindHeading(kind)), say(wording::kindExamples(insights_, kind)),
                                   say(Message("insights.lesson", {{"title", kind.lessonTitle}})),
                                   wording::lessonCommand(insights_, kind));
    if (practise.empty()) return html;
    return html + fmt::format("<p>{} <code>{} --theme {}</code></p>\n", say(Message("insights.puzzles")),
                              render::escapeHtml(practise), kind.theme);
  }

  template <class FigureOf>
  std::string chart(std::string_view titleCode, FigureOf figureOf) const {
    std::vector<std::pair<double, double>> points;
    for (size_t index = 0; index < insights_.games.size(); ++index) {
      if (const auto figure = figureOf(insights_.games[index])) points.emplace_back(index + 1, *figure);
    }
    if (points.size() < 2) return "";
    const auto [low, high] = std::ranges::minmax(points, {}, &std::pair<double, double>::second);
    render::Chart chart(
        render::Axis::round(Message("insights.game").text(language_), 1, std::max(points.back().first, 5.0)),
        render::Axis::round("", low.second - 1, high.second));
    chart.line(points, "", 0);
    return fmt::format("<figure><figcaption>{}</figcaption>{}</figure>\n", say(Message(titleCode)),
                       chart.svg(Message(titleCode).text(language_)));
  }

  const protocol::Insights& insights_;
  Language language_;
};

}  // namespace

std::string insightsReport(std::span<const protocol::Insights> ofEachGame, std::string_view player,
                           std::string_view practise, Language language) {
  std::string body;
  for (const protocol::Insights& insights : ofEachGame)
    body += InsightsSection(insights, language).html(player, practise);
  return render::htmlPage(Message("insights.page").text(language), body, language.code, kInsightsStyle);
}

}  // namespace kibitzer::service

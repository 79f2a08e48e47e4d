#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "match/report/report.h"
#include "match/report/summary.h"
#include "render/chart.h"
#include "render/html.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

using render::Axis;
using render::Chart;
using render::escapeHtml;

std::string row(const std::vector<std::string>& cells, std::string_view tag) {
  std::string html = "<tr>";
  for (const std::string& cell : cells) html += fmt::format("<{0}>{1}</{0}>", tag, escapeHtml(cell));
  return html + "</tr>\n";
}

std::string table(const Section& section) {
  std::string rows = row(section.headings, "th");
  for (const std::vector<std::string>& cells : section.rows) rows += row(cells, "td");
  return fmt::format("<h2>{}</h2>\n<div class=\"scroll\"><table>\n{}</table></div>\n", escapeHtml(section.title), rows);
}

std::string captioned(const Chart& chart, std::string_view caption) {
  return fmt::format("<figure><figcaption>{}</figcaption>{}</figure>\n", escapeHtml(caption), chart.svg(caption));
}

std::string figures(std::string_view title, const std::string& content) {
  return content.empty() ? "" : fmt::format("<h2>{}</h2>\n<div class=\"figures\">\n{}</div>\n", title, content);
}

double percentOf(int64_t games, const BotTally& bot) {
  return 100 * static_cast<double>(games) / static_cast<double>(bot.scoredGames);
}

/// One histogram for each bot, all on the same axes.
std::string distributions(const Tally& tally) {
  double least = HUGE_VAL;
  double most = -HUGE_VAL;
  double tallest = 0;
  for (const BotTally& bot : tally.bots) {
    for (const auto& [total, games] : bot.gamesByTotal) {
      least = std::min<double>(least, total);
      most = std::max<double>(most, total);
      tallest = std::max(tallest, percentOf(games, bot));
    }
  }
  if (tallest == 0) return "";
  Axis scores = Axis::round("final score", least, most);
  scores.low -= 0.5;
  scores.high += 0.5;
  std::string html;
  for (size_t at = 0; at < tally.bots.size(); ++at) {
    Chart chart(scores, Axis::round("% of games", 0, tallest));
    for (const auto& [total, games] : tally.bots[at].gamesByTotal) {
      chart.bar(total - 0.42, total + 0.42, percentOf(games, tally.bots[at]), at);
    }
    html += captioned(chart, botName(tally.plan, at));
  }
  return html;
}

struct Strength {
  size_t bot = 0;
  double value = 0;
  Interval interval;
};

std::string againstTime(const Tally& tally, std::vector<Strength> strengths, const std::string& title,
                        std::string_view caption) {
  std::erase_if(strengths, [&](const Strength& strength) {
    return tally.bots[strength.bot].seconds <= 0 || std::isnan(strength.value);
  });
  if (strengths.empty()) return "";
  const auto power = [&](const Strength& strength) { return std::log10(tally.bots[strength.bot].secondsAMove()); };
  Axis time{"time a move", HUGE_VAL, -HUGE_VAL};
  Interval range{HUGE_VAL, -HUGE_VAL};
  for (Strength& strength : strengths) {
    if (std::isnan(strength.interval.low)) strength.interval = {strength.value, strength.value};
    time.low = std::min(time.low, std::floor(power(strength)));
    time.high = std::max(time.high, std::floor(power(strength)) + 1);
    range = {std::min(range.low, strength.interval.low), std::max(range.high, strength.interval.high)};
  }
  for (auto tick = static_cast<int>(time.low); tick <= time.high; ++tick) {
    time.ticks.push_back({static_cast<double>(tick), text::duration(std::pow(10, tick))});
  }
  Chart chart(time, Axis::round(title, range.low, range.high));
  for (const Strength& strength : strengths) {
    chart.dot(power(strength), strength.value, strength.interval.low, strength.interval.high,
              botName(tally.plan, strength.bot), strength.bot);
  }
  return captioned(chart, caption);
}

std::string strengthCharts(const Tally& tally) {
  std::vector<Strength> scores;
  std::vector<Strength> points;
  for (size_t at = 0; at < tally.bots.size(); ++at) {
    const BotTally& bot = tally.bots[at];
    scores.push_back({at, bot.scores.total.value(), bot.scores.total.interval()});
    const Interval interval = bot.share.shareInterval();
    points.push_back({at, 100 * bot.share.value(), {100 * interval.low, 100 * interval.high}});
  }
  return againstTime(tally, points, "% of points", "Points against the other bots, with 95% intervals") +
         againstTime(tally, scores, "mean score", "Mean score, with 95% intervals");
}

}  // namespace

std::string htmlReport(const Result& result) {
  const Summary summary = summarise(result);
  std::string body = fmt::format("<h1>{}</h1>\n<p>{}<br>{}</p>\n", escapeHtml(summary.title),
                                 escapeHtml(summary.settings), escapeHtml(summary.subtitle));
  body += table(summary.sections.front());
  for (const std::string& note : summary.notes) body += fmt::format("<p>{}</p>\n", escapeHtml(note));
  body += figures("Strength against time a move", strengthCharts(result.tally));
  body += figures("Score distributions", distributions(result.tally));
  for (size_t at = 1; at < summary.sections.size(); ++at) body += table(summary.sections[at]);
  return render::htmlPage(summary.title, body);
}

}  // namespace kibitzer::match

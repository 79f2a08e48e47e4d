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

std::string captioned(const Chart& chart, std::string_view caption) {
  return fmt::format("<figure><figcaption>{}</figcaption>{}</figure>\n", escapeHtml(caption), chart.svg(caption));
}

std::string figures(const std::string& title, const std::string& content) {
  return content.empty() ? ""
                         : fmt::format("<h2>{}</h2>\n<div class=\"figures\">\n{}</div>\n", escapeHtml(title), content);
}

double percentOf(int64_t games, const BotTally& bot) {
  return 100 * static_cast<double>(games) / static_cast<double>(bot.scoredGames);
}

/// One histogram for each bot, all on the same axes.
std::string distributions(const Tally& tally, Language language) {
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
  Axis scores = Axis::round(Message("report.final_score").text(language), least, most);
  scores.low -= 0.5;
  scores.high += 0.5;
  std::string html;
  for (size_t at = 0; at < tally.bots.size(); ++at) {
    Chart chart(scores, Axis::round(Message("report.share_of_games").text(language), 0, tallest));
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

std::string againstTime(const Tally& tally, std::vector<Strength> strengths, const Message& title,
                        const Message& caption, Language language) {
  std::erase_if(strengths, [&](const Strength& strength) {
    return tally.bots[strength.bot].seconds <= 0 || std::isnan(strength.value);
  });
  if (strengths.empty()) return "";
  const auto power = [&](const Strength& strength) { return std::log10(tally.bots[strength.bot].secondsAMove()); };
  Axis time{Message("report.time_for_a_move").text(language), HUGE_VAL, -HUGE_VAL};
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
  Chart chart(time, Axis::round(title.text(language), range.low, range.high));
  for (const Strength& strength : strengths) {
    chart.dot(power(strength), strength.value, strength.interval.low, strength.interval.high,
              botName(tally.plan, strength.bot), strength.bot);
  }
  return captioned(chart, caption.text(language));
}

std::string strengthCharts(const Tally& tally, Language language) {
  std::vector<Strength> scores;
  std::vector<Strength> points;
  for (size_t at = 0; at < tally.bots.size(); ++at) {
    const BotTally& bot = tally.bots[at];
    scores.push_back({at, bot.scores.total.value(), bot.scores.total.interval()});
    const Interval interval = bot.share.shareInterval();
    points.push_back({at, 100 * bot.share.value(), {100 * interval.low, 100 * interval.high}});
  }
  return againstTime(tally, points, Message("report.share_of_points"), Message("report.points_chart"), language) +
         againstTime(tally, scores, Message("report.mean_score"), Message("report.score_chart"), language);
}

}  // namespace

std::string htmlReport(const Result& result, Language language) {
  const Summary summary = summarise(result, language);
  std::string body = summary.headHtml() + summary.sections.front().html();
  for (const Note& note : summary.notes) body += note.html();
  body += figures(Message("report.strength_against_time").text(language), strengthCharts(result.tally, language));
  body += figures(Message("report.distributions").text(language), distributions(result.tally, language));
  for (size_t at = 1; at < summary.sections.size(); ++at) body += summary.sections[at].html();
  return render::htmlPage(summary.title, kMatchPageMark + body, language.code);
}

}  // namespace kibitzer::match

#include "match/report/sweep.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "match/report/report.h"
#include "match/report/summary.h"
#include "render/chart.h"
#include "render/html.h"
#include "render/plot.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

/// Copies of one bot, and players alone, have no share of the points to show.
bool hasRivals(const Tally& tally) { return tally.plan.players > 1 && !tally.plan.selfPlay(); }
bool isOfShares(const Sweep& sweep) {
  return std::ranges::any_of(sweep.results, [](const Result& result) { return hasRivals(result.tally); });
}

struct Measure {
  Message title;
  bool logarithmic = false;
  std::function<double(const BotTally&)> of;
  std::function<std::string(double)> show = nullptr;  ///< for the ticks of a logarithmic axis
};

Measure strengthOf(const Sweep& sweep) {
  if (isOfShares(sweep))
    return {Message("report.share_of_points"), false, [](const BotTally& bot) { return 100 * bot.Results::share(); }};
  return {Message("report.mean_score"), false, [](const BotTally& bot) { return bot.scores.total.value(); }};
}

/// Along the first axis, for each combination of the others.
std::vector<std::vector<double>> seriesOf(const Sweep& sweep, const Measure& measure) {
  std::vector<std::vector<double>> series;
  for (size_t match = 0; match < sweep.results.size(); ++match) {
    if (match % sweep.axes.front().values.size() == 0) series.emplace_back();
    const double value = measure.of(sweep.results[match].tally.bots[sweep.plotted]);
    const double plotted = measure.logarithmic ? std::log10(value) : value;
    series.back().push_back(std::isfinite(plotted) ? plotted : 0);
  }
  return series;
}

std::string seriesName(const Sweep& sweep, size_t series) {
  const std::vector<std::string> values = sweep.valuesAt(series * sweep.axes.front().values.size());
  std::string name;
  for (size_t axis = 1; axis < values.size(); ++axis)
    name += fmt::format("{}{}={}", axis > 1 ? " " : "", sweep.axes[axis].name, values[axis]);
  return name;
}

std::string sweepChart(const Sweep& sweep, const Measure& measure, Language language) {
  const std::vector<std::vector<double>> series = seriesOf(sweep, measure);
  const Sweep::Axis& swept = sweep.axes.front();
  render::Axis across{swept.name, -0.3, static_cast<double>(swept.values.size()) - 0.7};
  for (size_t at = 0; at < swept.values.size(); at += 1 + swept.values.size() / 12)
    across.ticks.push_back({static_cast<double>(at), swept.values[at]});
  Interval range{HUGE_VAL, -HUGE_VAL};
  for (const std::vector<double>& values : series)
    range = {std::min(range.low, std::ranges::min(values)), std::max(range.high, std::ranges::max(values))};
  render::Axis up = render::Axis::round("", range.low, range.high);
  if (measure.logarithmic) {
    up = {"", std::floor(range.low), std::floor(range.high) + 1};
    for (auto power = static_cast<int>(up.low); power <= up.high; ++power)
      up.ticks.push_back({1.0 * power, measure.show(std::pow(10, power))});
  }
  render::Chart chart(across, up);
  for (size_t each = 0; each < series.size(); ++each) {
    std::vector<std::pair<double, double>> points;
    for (const double value : series[each]) points.emplace_back(points.size(), value);
    chart.line(points, seriesName(sweep, each), each);
    for (const auto& [x, y] : points) chart.dot(x, y, y, y, "", each);
  }
  const std::string title = measure.title.text(language);
  return fmt::format("<figure><figcaption>{}</figcaption>{}</figure>\n", render::escapeHtml(title), chart.svg(title));
}

Section sweepTable(const Sweep& sweep, Language language) {
  Section section = Section::of("report.results",
                                {"report.bot", "report.points", "report.interval", "report.mean", "sweep.first_seat",
                                 "report.forfeits", "report.positions", "report.time_a_move"},
                                language);
  for (size_t axis = 0; axis < sweep.axes.size(); ++axis)
    section.headings.insert(section.headings.begin() + static_cast<ptrdiff_t>(axis), sweep.axes[axis].name);
  for (size_t match = 0; match < sweep.results.size(); ++match) {
    const Tally& tally = sweep.results[match].tally;
    for (size_t at = 0; at < tally.bots.size(); ++at) {
      const BotTally& bot = tally.bots[at];
      const Interval interval = bot.share.shareInterval();
      const bool rated = hasRivals(tally) && !std::isnan(interval.low);
      std::vector<std::string>& row =
          section.rows.emplace_back(at == 0 ? sweep.valuesAt(match) : std::vector<std::string>(sweep.axes.size()));
      row.insert(
          row.end(),
          {botName(tally.plan, at), rated ? percent(bot.share.value()) : "",
           rated ? Message("report.from_to", {{"low", percent(interval.low)}, {"high", percent(interval.high)}})
                       .text(language)
                 : "",
           figure(bot.scores.total.value()), at == 0 && tally.plan.players > 1 ? percent(tally.seats[0].share()) : "",
           bot.forfeits > 0 ? std::to_string(bot.forfeits) : "",
           bot.moves > 0 ? text::grouped(static_cast<uint64_t>(std::llround(bot.examinedAMove()))) : "",
           bot.moves > 0 ? text::duration(bot.secondsAMove()) : ""});
    }
  }
  section.dropEmptyColumns();
  return section;
}

Summary sweepSummary(const Sweep& sweep, Language language) {
  Plan plan = sweep.results.front().tally.plan;
  std::erase_if(plan.settings, [&](const auto& setting) {
    return std::ranges::count(sweep.axes, setting.first, &Sweep::Axis::name) > 0;
  });
  const auto opensAlike = [&](const Result& result) { return result.tally.plan.opening == plan.opening; };
  if (!std::ranges::all_of(sweep.results, opensAlike)) plan.opening = 0;
  Summary summary = Summary::of(plan);
  summary.subtitle =
      Message("sweep.played",
              {{"matches", sweep.results.size()}, {"games", plan.games}, {"seed", std::to_string(plan.seed)}})
          .text(language);
  if (sweep.results.size() < sweep.size() || !sweep.results.back().complete())
    summary.subtitle += ", " + Message("report.unfinished").text(language);
  summary.sections = {sweepTable(sweep, language)};
  return summary;
}

std::string plottedBot(const Sweep& sweep) {
  const std::string& label = sweep.results.front().tally.plan.bots[sweep.plotted].label;
  return label.substr(0, label.starts_with("exec:") ? std::string::npos : label.find(':'));
}

}  // namespace

size_t Sweep::size() const {
  size_t matches = 1;
  for (const Axis& axis : axes) matches *= axis.values.size();
  return matches;
}

std::vector<std::string> Sweep::valuesAt(size_t match) const {
  std::vector<std::string> values;
  for (const Axis& axis : axes) {
    values.push_back(axis.values[match % axis.values.size()]);
    match /= axis.values.size();
  }
  return values;
}

std::string Sweep::text(const render::Style& style, int width, Language language) const {
  std::string lines = sweepSummary(*this, language).text(style);
  if (results.size() < size() || axes.front().values.size() < 2) return lines;
  const Measure strength = strengthOf(*this);
  const Message caption("sweep.plot",
                        {{"measure", strength.title}, {"bot", plottedBot(*this)}, {"axis", axes.front().name}});
  lines += text::printable(caption.text(language)) + '\n';
  render::Plot plot(width, style);
  std::vector<std::string> places;
  for (const std::string& value : axes.front().values) places.push_back(text::printable(value));
  plot.name(places);
  const std::vector<std::vector<double>> series = seriesOf(*this, strength);
  for (size_t each = 0; each < series.size(); ++each) {
    plot.line(series[each], each);
    if (series.size() > 1) lines += fmt::format("  {}: {}\n", each + 1, text::printable(seriesName(*this, each)));
  }
  return lines + plot.text();
}

std::string Sweep::json() const {
  service::Json json{{"kind", "sweep"}, {"matches", service::Json::array()}};
  for (size_t match = 0; match < results.size(); ++match) {
    service::Json& entry = json["matches"].emplace_back();
    for (size_t axis = 0; axis < axes.size(); ++axis) entry["values"][axes[axis].name] = valuesAt(match)[axis];
    entry["match"] = service::Json::parse(jsonSummary(results[match]));
  }
  return service::toLine(json);
}

std::string Sweep::csv() const {
  service::Json rows = service::Json::array();
  for (size_t match = 0; match < results.size(); ++match) {
    for (const service::Json& bot : botRows(results[match])) {
      service::Json& row = rows.emplace_back();
      for (size_t axis = 0; axis < axes.size(); ++axis) row[axes[axis].name] = valuesAt(match)[axis];
      row.update(bot);
    }
  }
  return csvOf(rows);
}

std::string Sweep::html(Language language) const {
  const Summary summary = sweepSummary(*this, language);
  const std::array measures{strengthOf(*this),
                            Measure{Message("sweep.positions"), true, &BotTally::examinedAMove,
                                    [](double count) { return fmt::format("{:g}", count); }},
                            Measure{Message("report.time_for_a_move"), true, &BotTally::secondsAMove, text::duration}};
  std::string body = fmt::format("{}{}<h2>{}</h2>\n<div class=\"figures\">\n", kMatchPageMark, summary.headHtml(),
                                 render::escapeHtml(plottedBot(*this)));
  for (const Measure& measure : measures) body += sweepChart(*this, measure, language);
  return render::htmlPage(summary.title, body + "</div>\n" + summary.sections.front().html(), language.code);
}

}  // namespace kibitzer::match

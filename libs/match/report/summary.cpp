#include "match/report/summary.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "match/report/report.h"
#include "messages/catalogue.h"
#include "service/games.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

std::string elo(double share) { return std::isnan(share) ? "" : fmt::format("{:+.0f}", eloOf(share)); }

std::string withError(const Mean* mean) {
  if (mean == nullptr) return "";
  return figure(mean->value()) + (std::isnan(mean->error()) ? "" : " ± " + figure(mean->error()));
}

Section botsSection(const Tally& tally, Language language) {
  Section section = Section::of("report.results",
                                {"report.bot", "report.won", "report.drawn", "report.lost", "report.forfeits",
                                 "report.mean", "report.base", "report.sd", "report.time_a_move", "report.positions"},
                                language);
  const bool anyForfeit = std::ranges::any_of(tally.bots, [](const BotTally& bot) { return bot.forfeits > 0; });
  const auto against = [&](int64_t games) { return tally.plan.players > 1 ? std::to_string(games) : ""; };
  for (size_t at = 0; at < tally.bots.size(); ++at) {
    const BotTally& bot = tally.bots[at];
    section.rows.push_back(
        {botName(tally.plan, at), against(bot.wins), against(bot.draws), against(bot.losses),
         anyForfeit ? std::to_string(bot.forfeits) : "", withError(&bot.scores.total), withError(bot.scores.base()),
         figure(bot.scores.total.deviation(), 1), bot.moves > 0 ? text::duration(bot.secondsAMove()) : "",
         bot.moves > 0 ? text::grouped(static_cast<uint64_t>(std::llround(bot.examinedAMove()))) : ""});
  }
  if (tally.plan.selfPlay() && tally.bots.size() > 1) {
    const Scores& all = tally.overall;
    section.rows.push_back({Message("report.all_seats").text(language), "", "", "", "", withError(&all.total),
                            withError(all.base()), figure(all.total.deviation(), 1), "", ""});
  }
  return section;
}

Section pairsSection(const Tally& tally, Language language) {
  Section section = Section::of(
      "report.head_to_head",
      {"report.pair", "report.points", "report.elo", "report.interval", "report.margin", "report.base_margin"},
      language);
  if (tally.plan.selfPlay() && tally.bots.size() > 2) return section;
  for (const PairTally& pair : tally.pairs) {
    if (pair.share.groups() == 0) continue;
    const Interval interval = pair.share.shareInterval();
    section.rows.push_back(
        {botName(tally.plan, pair.first) + " v " + botName(tally.plan, pair.second), percent(pair.share.value()),
         elo(pair.share.value()),
         Message("report.from_to", {{"low", elo(interval.low)}, {"high", elo(interval.high)}}).text(language),
         withError(&pair.margin), withError(&pair.baseMargin)});
  }
  return section;
}

/// The seats' results, and the share that each bot took in each.
Section botsBySeat(const Tally& tally, Language language) {
  Section section = seatsSection(tally.seats, language);
  for (size_t bot = 0; bot < tally.bots.size() && !tally.plan.selfPlay(); ++bot) {
    section.headings.push_back(botName(tally.plan, bot));
    const std::vector<Results>& bySeat = tally.bots[bot].bySeat;
    for (size_t seat = 0; seat < section.rows.size(); ++seat)
      section.rows[seat].push_back(bySeat.empty() ? "" : percent(bySeat[seat].share()));
  }
  return section;
}

/// Adds a row for each name, and a column for each bot.
Section withMeans(Section section, const Tally& tally, NamedMeans Scores::* means, std::string (*show)(double),
                  Language language) {
  for (size_t bot = 0; bot < tally.bots.size(); ++bot) section.headings.push_back(botName(tally.plan, bot));
  for (size_t at = 0; at < (tally.overall.*means).size(); ++at) {
    const std::string& key = (tally.overall.*means)[at].first;
    const bool translated = language.code != kEnglish.code && findPattern("sheet_line." + key, language);
    std::vector<std::string>& row =
        section.rows.emplace_back(1, translated ? Message("sheet_line." + key).text(language) : key);
    for (const BotTally& bot : tally.bots) {
      row.push_back(at < (bot.scores.*means).size() ? show((bot.scores.*means)[at].second.value()) : "");
    }
  }
  return section;
}

Section goalsSection(const Tally& tally, Language language) {
  Section section =
      withMeans(Section::of("report.goals_met", {"report.goal"}, language), tally, &Scores::goals, percent, language);
  if (section.rows.size() < 2) return section;
  std::vector<std::string>& row = section.rows.emplace_back(1, Message("report.all_goals").text(language));
  for (const BotTally& bot : tally.bots) row.push_back(percent(bot.scores.allGoals.value()));
  return section;
}

Message sprtNote(const Tally& tally) {
  const SprtQuestion& question = *tally.plan.sprt;
  const Sprt::Verdict verdict = tally.sprt->verdict();
  const Message why(tally.onlyRepeats() ? "report.sprt.only_repeats" : "report.sprt.needs_more");
  const std::string_view code =
      verdict == Sprt::Verdict::Stronger      ? (question.noWorse ? "report.sprt.no_worse" : "report.sprt.stronger")
      : verdict == Sprt::Verdict::NotStronger ? (question.noWorse ? "report.sprt.worse" : "report.sprt.not_stronger")
                                              : (question.noWorse ? "report.sprt.open_if_worse" : "report.sprt.open");
  return Message(code, {{"first", botName(tally.plan, 0)},
                        {"second", botName(tally.plan, 1)},
                        {"elo", fmt::format("{:g}", question.elo)},
                        {"risk", fmt::format("{:g}", 100 * question.error)},
                        {"why", why}});
}

std::vector<Note> notesOn(const Tally& tally, Language language) {
  std::vector<Note> notes;
  const auto add = [&](const Message& words) { notes.push_back({words.text(language)}); };
  if (tally.sprt) add(sprtNote(tally));
  for (size_t bot = 0; bot < tally.bots.size(); ++bot) {
    const auto numbered = [](int64_t game) { return std::to_string(game + 1); };
    std::ranges::move(conductNotes(botName(tally.plan, bot), tally.bots[bot], language, numbered),
                      std::back_inserter(notes));
  }
  if (std::ranges::any_of(tally.bots, [](const BotTally& bot) { return bot.forfeits > 0; }))
    add(Message("report.forfeits_explained"));
  if (tally.repeats > 0)
    add(Message(tally.repeats * 10 > tally.games ? "report.many_repeats" : "report.repeats",
                {{"count", tally.repeats}}));
  if (tally.games % tally.schedule.roundSize() != 0)
    add(Message("report.uneven_seats", {{"games", tally.schedule.roundSize()}}));
  add(Message("report.errors_explained"));
  return notes;
}

}  // namespace

std::string figure(double value, int places) { return std::isnan(value) ? "" : fmt::format("{:.{}f}", value, places); }
std::string percent(double share) { return std::isnan(share) ? "" : fmt::format("{:.1f}%", 100 * share); }

std::string botName(const Plan& plan, size_t bot) {
  const std::string& label = plan.bots[bot].label;
  return std::ranges::count(plan.bots, label, &Entrant::label) == 1 ? label : fmt::format("{} #{}", label, bot + 1);
}

Section seatsSection(std::span<const Results> seats, Language language) {
  Section section = Section::of(
      "report.by_seat", {"report.seat", "report.won", "report.drawn", "report.lost", "report.points"}, language);
  for (size_t seat = 0; seat < seats.size() && seats.size() > 1; ++seat) {
    section.rows.push_back({std::to_string(seat + 1), std::to_string(seats[seat].wins),
                            std::to_string(seats[seat].draws), std::to_string(seats[seat].losses),
                            percent(seats[seat].share())});
  }
  return section;
}

std::vector<Note> conductNotes(const std::string& name, const Conduct& bot, Language language,
                               const std::function<std::string(int64_t)>& gameName) {
  std::vector<Note> notes;
  for (const auto& [kind, faults] : bot.faults) {
    const Message words(
        "report.forfeited",
        {{"bot", name}, {"count", faults.count}, {"game", gameName(faults.firstGame)}, {"cause", faults.firstCause}});
    // The cause already quotes the last line.
    notes.push_back(
        {words.text(language), text::split(faults.firstErrors, "\r\n").size() > 1 ? faults.firstErrors : ""});
  }
  if (bot.lateMoves > 0)
    notes.push_back(
        {Message("report.late", {{"bot", name}, {"count", bot.lateMoves}, {"time", text::duration(bot.latestSeconds)}})
             .text(language)});
  return notes;
}

Summary Summary::of(const Plan& plan) {
  Summary summary;
  summary.title = service::gameNamed(plan.game).title();
  for (const auto& [key, value] : plan.settings) {
    summary.settings += fmt::format("{}{}: {}", summary.settings.empty() ? "" : ", ", key, value);
  }
  if (plan.openings.count > 0) summary.settings += fmt::format(", openings: {}", plan.openings.count);
  if (plan.opening > 0) summary.settings += fmt::format(", opening: {}", plan.opening);
  if (plan.clock) summary.settings += fmt::format(", clock: {:g}+{:g}", plan.clock->seconds, plan.clock->increment);
  return summary;
}

Summary summarise(const Result& result, Language language) {
  const Tally& tally = result.tally;
  Summary summary = Summary::of(tally.plan);
  summary.subtitle = Message("report.played", {{"games", Message("report.games", {{"count", tally.games}})},
                                               {"deals", Message("report.deals", {{"count", tally.deals}})},
                                               {"time", text::duration(result.seconds)},
                                               {"seed", std::to_string(tally.plan.seed)}})
                         .text(language);
  if (result.shard.count > 1) summary.subtitle += fmt::format(", shard {}/{}", result.shard.index, result.shard.count);
  if (!result.complete()) summary.subtitle += ", " + Message("report.unfinished").text(language);
  summary.sections = {botsSection(tally, language), pairsSection(tally, language), botsBySeat(tally, language),
                      withMeans(
                          Section::of("report.mean_points", {"report.points_for"}, language), tally, &Scores::lines,
                          [](double mean) { return figure(mean, 1); }, language),
                      goalsSection(tally, language)};
  for (Section& section : summary.sections) section.dropEmptyColumns();
  summary.notes = notesOn(tally, language);
  return summary;
}

std::string textReport(const Result& result, const render::Style& style, Language language) {
  return summarise(result, language).text(style);
}

}  // namespace kibitzer::match

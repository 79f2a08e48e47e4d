#include "match/report/summary.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "service/games.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

std::string figure(double value, int places = 2) {
  return std::isnan(value) ? "" : fmt::format("{:.{}f}", value, places);
}
std::string percent(double share) { return std::isnan(share) ? "" : fmt::format("{:.1f}%", 100 * share); }
std::string elo(double share) { return std::isnan(share) ? "" : fmt::format("{:+.0f}", eloOf(share)); }

std::string withError(const Mean* mean) {
  if (mean == nullptr) return "";
  return figure(mean->value()) + (std::isnan(mean->error()) ? "" : " ± " + figure(mean->error()));
}

Section botsSection(const Tally& tally) {
  Section section{"Results", {"bot", "won", "drawn", "lost", "forfeits", "mean", "base", "sd", "a move", "positions"}};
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
    section.rows.push_back({"all seats", "", "", "", "", withError(&all.total), withError(all.base()),
                            figure(all.total.deviation(), 1), "", ""});
  }
  return section;
}

Section pairsSection(const Tally& tally) {
  Section section{"Head to head", {"pair", "points", "Elo", "95% interval", "margin", "base margin"}};
  if (tally.plan.selfPlay() && tally.bots.size() > 2) return section;
  for (const PairTally& pair : tally.pairs) {
    if (pair.share.groups() == 0) continue;
    const Interval interval = pair.share.shareInterval();
    section.rows.push_back({botName(tally.plan, pair.first) + " v " + botName(tally.plan, pair.second),
                            percent(pair.share.value()), elo(pair.share.value()),
                            elo(interval.low) + " to " + elo(interval.high), withError(&pair.margin),
                            withError(&pair.baseMargin)});
  }
  return section;
}

/// A row for each name, and a column for each bot.
Section meansSection(const Tally& tally, const std::string& title, const std::string& heading,
                     NamedMeans Scores::* means, std::string (*show)(double)) {
  Section section{title, {heading}};
  for (size_t bot = 0; bot < tally.bots.size(); ++bot) section.headings.push_back(botName(tally.plan, bot));
  for (size_t at = 0; at < (tally.overall.*means).size(); ++at) {
    std::vector<std::string>& row = section.rows.emplace_back(1, (tally.overall.*means)[at].first);
    for (const BotTally& bot : tally.bots) {
      row.push_back(at < (bot.scores.*means).size() ? show((bot.scores.*means)[at].second.value()) : "");
    }
  }
  return section;
}

Section goalsSection(const Tally& tally) {
  Section section = meansSection(tally, "Goals met", "goal", &Scores::goals, percent);
  if (section.rows.size() < 2) return section;
  std::vector<std::string>& row = section.rows.emplace_back(1, "all of them");
  for (const BotTally& bot : tally.bots) row.push_back(percent(bot.scores.allGoals.value()));
  return section;
}

std::string sprtNote(const Tally& tally) {
  const std::string first = botName(tally.plan, 0);
  const std::string second = botName(tally.plan, 1);
  const std::string risk = fmt::format("The test errs at most {:g}% of the time.", 100 * tally.plan.sprt->error);
  if (tally.sprt->verdict() == Sprt::Verdict::Stronger)
    return fmt::format("{} is stronger than {}. {}", first, second, risk);
  if (tally.sprt->verdict() == Sprt::Verdict::NotStronger) {
    return fmt::format("{} is not stronger than {} by {:g} Elo or more. {}", first, second, tally.plan.sprt->elo, risk);
  }
  return fmt::format("Whether {} is stronger than {} is not settled: {}.", first, second,
                     tally.onlyRepeats() ? "they only repeat their games" : "it needs more games");
}

std::vector<std::string> notesOn(const Result& result) {
  const Tally& tally = result.tally;
  std::vector<std::string> notes;
  if (tally.sprt) notes.push_back(sprtNote(tally));
  bool anyForfeit = false;
  for (size_t bot = 0; bot < tally.bots.size(); ++bot) {
    for (const auto& [kind, faults] : tally.bots[bot].faults) {
      notes.push_back(fmt::format("{} forfeited {}, first game {}, by {}", botName(tally.plan, bot),
                                  text::counted(faults.count, "game", "games"), faults.firstGame + 1,
                                  faults.firstCause));
      anyForfeit = true;
    }
  }
  if (anyForfeit) notes.emplace_back("A forfeited game counts as won and lost, but its scores are in no mean.");
  if (tally.repeats > 0) {
    notes.push_back(fmt::format("{} repeated an earlier one move for move. Head to head, such deals are left out.{}",
                                text::counted(tally.repeats, "game", "games"),
                                tally.repeats * 10 > tally.games ? " A longer --opening gives more variety." : ""));
  }
  if (tally.games % tally.schedule.roundSize() != 0) {
    notes.push_back(
        fmt::format("The seats are shared evenly only in a multiple of {} games.", tally.schedule.roundSize()));
  }
  notes.emplace_back("± is one standard error, by deals; sd is the spread of single games.");
  return notes;
}

void dropEmptyColumns(Section& section) {
  for (auto column = std::ssize(section.headings) - 1; column >= 0; --column) {
    if (std::ranges::any_of(section.rows, [&](const auto& row) { return !row[column].empty(); })) continue;
    section.headings.erase(section.headings.begin() + column);
    for (std::vector<std::string>& row : section.rows) row.erase(row.begin() + column);
  }
}

}  // namespace

std::string botName(const Plan& plan, size_t bot) {
  const std::string& label = plan.bots[bot].label;
  return std::ranges::count(plan.bots, label, &Entrant::label) == 1 ? label : fmt::format("{} #{}", label, bot + 1);
}

Summary summarise(const Result& result) {
  const Tally& tally = result.tally;
  const Plan& plan = tally.plan;
  Summary summary;
  summary.title = service::gameNamed(plan.game).title();
  for (const auto& [key, value] : plan.settings) {
    summary.settings += fmt::format("{}{}: {}", summary.settings.empty() ? "" : ", ", key, value);
  }
  if (plan.openings.count > 0) summary.settings += fmt::format(", openings: {}", plan.openings.count);
  if (plan.opening > 0) summary.settings += fmt::format(", opening: {}", plan.opening);
  summary.subtitle =
      fmt::format("{} on {} in {}, seed {}", text::counted(tally.games, "game", "games"),
                  text::counted(tally.deals, "deal", "deals"), text::duration(result.seconds), plan.seed);
  if (result.shard.count > 1) summary.subtitle += fmt::format(", shard {}/{}", result.shard.index, result.shard.count);
  if (!result.complete()) summary.subtitle += ", unfinished";
  summary.sections = {
      botsSection(tally), pairsSection(tally),
      meansSection(tally, "Mean points", "points for", &Scores::lines, [](double mean) { return figure(mean, 1); }),
      goalsSection(tally)};
  std::erase_if(summary.sections, [](const Section& section) { return section.rows.empty(); });
  for (Section& section : summary.sections) dropEmptyColumns(section);
  summary.notes = notesOn(result);
  return summary;
}

}  // namespace kibitzer::match

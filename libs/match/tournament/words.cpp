#include <fmt/core.h>

#include <algorithm>

#include "match/tournament/reports.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

std::string pointsText(const Results& results) { return fmt::format("{:g}", results.points()); }

std::string rankedName(const Tournament& tournament, const Standings& standings, size_t place) {
  const int entrant = standings.ranking[place];
  const std::string rank = standings.entrants[entrant].rating ? std::to_string(place + 1) : "-";
  return fmt::format("{:>{}} {}", rank, std::to_string(standings.ranking.size()).size(),
                     tournament.roster.names[entrant]);
}

Section rankingSection(const Tournament& tournament, const Standings& standings, Language language) {
  Section section = Section::of("tournament.ranking",
                                {"tournament.entrant", "report.elo", "report.interval", "report.points", "report.won",
                                 "report.drawn", "report.lost", "tournament.as_first", "tournament.as_second",
                                 "report.forfeits", "tournament.late", "report.time_a_move"},
                                language);
  const auto ifAny = [](int64_t count) { return count > 0 ? std::to_string(count) : ""; };
  for (size_t place = 0; place < standings.ranking.size(); ++place) {
    const Standing& own = standings.entrants[standings.ranking[place]];
    const Conduct& conduct = own.conduct;
    std::vector<std::string>& row = section.rows.emplace_back(1, rankedName(tournament, standings, place));
    if (own.rating) {
      const auto withSign = [](double elo) { return fmt::format("{:+}", std::lround(elo)); };
      row.insert(
          row.end(),
          {withSign(own.rating->elo),
           Message("report.from_to", {{"low", withSign(own.interval().low)}, {"high", withSign(own.interval().high)}})
               .text(language),
           percent(conduct.share()), std::to_string(conduct.wins), std::to_string(conduct.draws),
           std::to_string(conduct.losses), percent(conduct.bySeat[0].share()), percent(conduct.bySeat[1].share())});
    } else {
      row.insert(row.end(),
                 {"", own.withdrawal ? Message("tournament.withdrawn").text(language) : "", "", "", "", "", "", ""});
    }
    row.insert(row.end(), {ifAny(conduct.forfeits), ifAny(conduct.lateMoves),
                           conduct.moves > 0 ? text::duration(conduct.secondsAMove()) : ""});
  }
  section.dropEmptyColumns();
  return section;
}

/// In parts that fit a terminal.
std::vector<Section> crosstable(const Tournament& tournament, const Standings& standings, Language language) {
  constexpr size_t kColumnsInAPart = 12;
  const auto rated = static_cast<size_t>(
      std::ranges::count_if(standings.entrants, [](const Standing& own) { return own.rating.has_value(); }));
  std::vector<Section> parts;
  for (size_t left = 0; left < rated; left += kColumnsInAPart) {
    const size_t right = std::min(left + kColumnsInAPart, rated);
    Section& part = parts.emplace_back(Section::of("tournament.crosstable", {"tournament.points_against"}, language));
    for (size_t column = left; column < right; ++column) part.headings.push_back(std::to_string(column + 1));
    for (size_t place = 0; place < rated; ++place) {
      const std::map<int, Results>& against = standings.entrants[standings.ranking[place]].against;
      std::vector<std::string>& row = part.rows.emplace_back(1, rankedName(tournament, standings, place));
      for (size_t column = left; column < right; ++column) {
        const auto results = against.find(standings.ranking[column]);
        row.push_back(results == against.end() ? "·" : pointsText(results->second));
      }
    }
  }
  return parts;
}

}  // namespace

std::string gameName(const Tournament& tournament, const Tournament::Key& key, Language language) {
  const std::vector<std::string>& names = tournament.roster.names;
  return Message("tournament.game",
                 {{"first", names[key.first]}, {"second", names[key.second]}, {"deal", key.deal + 1}})
      .text(language);
}

std::vector<Note> notesOnEntrant(const Tournament& tournament, const Standings& standings, int entrant,
                                 Language language) {
  const Standing& own = standings.entrants[entrant];
  const std::string& name = tournament.roster.names[entrant];
  std::vector<Note> notes = conductNotes(name, own.conduct, language, [&](int64_t game) {
    return '(' + gameName(tournament, standings.keys[game], language) + ')';
  });
  if (!own.withdrawal) return notes;
  const auto& [cause, errors] = *own.withdrawal;
  const Message why(cause.empty() ? "tournament.stalls" : "tournament.does_not_start",
                    {{"bot", name}, {"cause", cause}});
  notes.insert(notes.begin(), {why.text(language), text::split(errors, "\r\n").size() > 1 ? errors : ""});
  return notes;
}

Summary summarise(const Tournament& tournament, const Standings& standings, Language language) {
  const Roster& roster = tournament.roster;
  Summary summary = Summary::of(tournament.plan);
  summary.subtitle = Message(roster.swissRounds ? "tournament.swiss" : "tournament.round_robin",
                             {{"entrants", roster.size()},
                              {"count", roster.swissRounds.value_or(0)},
                              {"each", 2 * roster.deals},
                              {"games", text::grouped(standings.games)},
                              {"seed", std::to_string(tournament.plan.seed)}})
                         .text(language);
  if (tournament.shard.count > 1)
    summary.subtitle += fmt::format(", shard {}/{}", tournament.shard.index, tournament.shard.count);
  if (!tournament.complete) summary.subtitle += ", " + Message("report.unfinished").text(language);
  summary.sections = crosstable(tournament, standings, language);
  summary.sections.insert(summary.sections.begin(), seatsSection(standings.seats, language));
  summary.sections.push_back(rankingSection(tournament, standings, language));
  for (const int entrant : standings.ranking) {
    // A class's tracebacks would bury the ranking. They are on the entrants' pages.
    for (const Note& note : notesOnEntrant(tournament, standings, entrant, language))
      summary.notes.push_back({note.words});
  }
  if (standings.repeats > 0)
    summary.notes.push_back({Message("tournament.repeats", {{"count", standings.repeats}}).text(language)});
  summary.notes.push_back({Message("tournament.elo_explained").text(language)});
  return summary;
}

}  // namespace kibitzer::match

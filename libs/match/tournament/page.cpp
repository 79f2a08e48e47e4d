#include <fmt/core.h>

#include <algorithm>

#include "core/files.h"
#include "match/report/report.h"
#include "match/tournament/reports.h"
#include "render/html.h"
#include "service/coach/coaching.h"

namespace kibitzer::match {
namespace {

using render::escapeHtml;

/// The page runs no script. A link shows one entrant in place of the overview, and a radio button one position of a
/// game.
constexpr std::string_view kTournamentStyle = R"(
.entrant:not(:target), .entrant:target ~ #overview, .steps input:not(:checked) + div { display: none }
td:first-child { min-width: 7rem; max-width: 11rem; white-space: normal }
summary { cursor: pointer; padding: .4rem 0 } .steps { position: relative }
.steps input { position: absolute; top: 0; opacity: 0 } .steps pre { line-height: 1.15; margin: .5rem 0 }
.steps input:focus-visible + div { outline: 2px solid var(--faint); outline-offset: .2rem }
.steps label { display: inline-block; padding: .5rem 1rem; margin-right: .3rem; border: 1px solid var(--rule);
  border-radius: .4rem; cursor: pointer; user-select: none }
)";
constexpr size_t kMostBytesOfGames = size_t{12} << 20;

class TournamentPage {
 public:
  TournamentPage(const Tournament& tournament, const Standings& standings, Language language)
      : tournament_(tournament),
        standings_(standings),
        language_(language),
        summary_(summarise(tournament, standings, language)) {}

  std::string html() {
    std::string body = kMatchPageMark;
    for (size_t place = 0; place < standings_.ranking.size(); ++place) body += entrantPage(place);
    body += "<div id=\"overview\">\n" + summary_.headHtml() + ranking();
    for (const Note& note : summary_.notes) body += note.html();
    body += wholeCrosstable().html() + summary_.sections.front().html() + "</div>\n";
    return render::htmlPage(summary_.title, body, language_.code, kTournamentStyle);
  }

 private:
  std::string say(const Message& words) const { return escapeHtml(words.text(language_)); }

  std::string ranking() const {
    std::string table = summary_.sections.back().html();
    size_t cell = 0;
    for (size_t place = 1; place <= standings_.ranking.size(); ++place) {
      constexpr std::string_view kRowStart = "<tr><td>";
      cell = table.find(kRowStart, cell) + kRowStart.size();
      table.insert(table.find("</td>", cell), "</a>");
      table.insert(cell, fmt::format("<a href=\"#entrant{}\">", place));
    }
    return table;
  }

  Section wholeCrosstable() const {
    const std::span parts = std::span(summary_.sections).subspan(1, summary_.sections.size() - 2);
    if (parts.empty()) return {};
    Section whole = parts.front();
    for (const Section& part : parts.subspan(1)) {
      whole.headings.insert(whole.headings.end(), part.headings.begin() + 1, part.headings.end());
      for (size_t row = 0; row < whole.rows.size(); ++row)
        whole.rows[row].insert(whole.rows[row].end(), part.rows[row].begin() + 1, part.rows[row].end());
    }
    return whole;
  }

  std::string entrantPage(size_t place) {
    const int entrant = standings_.ranking[place];
    const Section& all = summary_.sections.back();
    std::string html = fmt::format(
        "<section class=\"entrant\" id=\"entrant{}\"><p><a href=\"#overview\">← {}</a></p>\n<h1>{}</h1>\n{}", place + 1,
        escapeHtml(all.title), escapeHtml(tournament_.roster.names[entrant]),
        render::htmlTable(std::array{all.headings, all.rows[place]}));
    for (const Note& note : notesOnEntrant(tournament_, standings_, entrant, language_)) html += note.html();
    Section opponents =
        Section::of("report.head_to_head",
                    {"tournament.opponent", "report.won", "report.drawn", "report.lost", "report.points"}, language_);
    for (const int other : standings_.ranking) {
      const auto found = standings_.entrants[entrant].against.find(other);
      if (found == standings_.entrants[entrant].against.end()) continue;
      const Results& results = found->second;
      opponents.rows.push_back({tournament_.roster.names[other], std::to_string(results.wins),
                                std::to_string(results.draws), std::to_string(results.losses),
                                percent(results.share())});
    }
    return html + opponents.html() + games(entrant) + "</section>\n";
  }

  /// Forfeits come first and then losses, which are what an author learns from, each against as many others as can be.
  std::string games(int entrant) {
    std::vector<std::tuple<int, int, Tournament::Key>> order;
    for (const auto& [key, played] : tournament_.games) {
      const int seat = key.first == entrant ? 0 : 1;
      if ((seat == 1 && key.second != entrant) || !(standings_.counts(key) || standings_.entrants[entrant].withdrawal))
        continue;
      const Outcome& outcome = played.outcome;
      order.emplace_back(outcome.forfeit && outcome.forfeit->seat == seat ? 0
                         : outcome.seats[seat].first                      ? 2
                                                                          : 1,
                         key.deal, key);
    }
    if (order.empty()) return "";
    std::ranges::sort(order);
    std::string html;
    size_t shown = 0;
    for (const auto& [kind, deal, key] : order) {
      if (html.size() > kMostBytesOfGames / standings_.ranking.size()) break;
      const std::string steps = game(key);
      shown += steps.empty() ? 0 : 1;
      html += steps;
    }
    const Message which(shown < order.size() ? "tournament.some_games" : "tournament.all_games",
                        {{"shown", shown}, {"games", order.size()}});
    return fmt::format("<h2>{}</h2>\n<p>{}</p>\n{}", say(Message("tournament.games")), say(which), html);
  }

  /// Empty if its text was not kept, or its file is gone.
  std::string game(const Tournament::Key& key) try {
    const Tournament::Played& played = tournament_.games.at(key);
    const std::string bytes = played.file.empty() ? played.text : readFile(played.file, text::kMaxInputBytes);
    const service::GameFile file = service::readGameFile(bytes, Purpose::Play);
    const std::array names{tournament_.roster.names[key.first], tournament_.roster.names[key.second]};
    const std::optional<service::Forfeit>& forfeit = played.outcome.forfeit;
    const std::string result = forfeit
                                   ? say(Message("tournament.forfeit", {{"bot", names[forfeit->seat]}}))
                                   : fmt::format("{}–{}", played.outcome.seats[0].total, played.outcome.seats[1].total);
    return fmt::format("<details><summary>{}: {}</summary>{}<div class=\"steps\">\n{}</div></details>\n",
                       escapeHtml(gameName(tournament_, key, language_)), result,
                       forfeit ? Note{forfeit->cause}.html() : "", steps(*file.position, names));
  } catch (const InputError&) {
    return "";
  }

  std::string steps(const Position& game, std::span<const std::string> names) {
    const std::vector<PlayedMove> history = game.history();
    const int last = static_cast<int>(history.size());
    const std::string group = fmt::format("g{}", ++gamesShown_);
    const auto button = [&](std::string_view sign, int ply) {
      return fmt::format("<label for=\"{}-{}\">{}</label>", group, std::clamp(ply, 0, last), sign);
    };
    std::string html;
    for (int ply = 0; ply <= last; ++ply) {
      const std::string move = ply < last ? history[ply].move : "";
      const std::string caption =
          ply < last ? escapeHtml(fmt::format("{}. {}: {}", ply + 1, names[history[ply].player], game.shown(move)))
                     : say(Message("tournament.end"));
      html += fmt::format(
          "<input type=\"radio\" name=\"{0}\" id=\"{0}-{1}\" title=\"{2}\"{3}><div>{4}{5}{6}<p>{2}</p>{7}</div>\n",
          group, ply, caption, ply == 0 ? " checked" : "", button("◀", ply - 1), button("▶", ply + 1),
          button("▶▶", last), render::preformatted(service::positionAt(game, ply)->picture({}, move)));
    }
    return html;
  }

  const Tournament& tournament_;
  const Standings& standings_;
  Language language_;
  Summary summary_;
  int gamesShown_ = 0;
};

}  // namespace

std::string htmlReport(const Tournament& tournament, const Standings& standings, Language language) {
  return TournamentPage(tournament, standings, language).html();
}

}  // namespace kibitzer::match

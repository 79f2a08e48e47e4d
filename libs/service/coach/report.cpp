#include <fmt/core.h>
#include <algorithm>
#include <cmath>

#include "render/chart.h"
#include "render/html.h"
#include "service/coach/board_html.h"
#include "service/coach/coaching.h"
#include "service/coach/wording.h"
#include "service/version.h"

namespace kibitzer::service {
namespace {

using render::escapeHtml;
using render::preformatted;

// A grade's class is g0 for a move that is not judged to g5 for a blunder.
constexpr std::string_view kStyle = R"(
:root { --card: #f5f6f7; --sunken: var(--rule); --accent: var(--faint) }
figure { --highlight: var(--accent) }
.g1, .g2 { --accent: #1d7f45 } .g3 { --accent: #946f00 } .g4 { --accent: #c4560c } .g5 { --accent: #cf2434 }
@media (prefers-color-scheme: dark) { :root { --card: #20252a }
  .g1, .g2 { --accent: #5cc98a } .g3 { --accent: #e3c04a } .g4 { --accent: #f59550 } .g5 { --accent: #ff7078 } }
a { color: inherit }
h2 { font-size: 1.25rem } h3 { font-size: 1rem; margin: 0 }
.overview { display: flex; flex-wrap: wrap; gap: 1rem 2rem; align-items: start; margin-top: 1.5rem }
.overview > figure { flex: 2 1 26rem } .players { flex: 1 1 16rem; display: grid; gap: .6rem }
.card { background: var(--card); border-radius: .6rem; padding: .7rem 1rem; border-left: .3rem solid var(--accent) }
.player h3 { display: flex; justify-content: space-between; gap: 1rem } .player p { margin: 0; font-size: .9rem }
.player strong { font-size: 1.5rem; color: var(--ink) }
.mix { display: flex; gap: 2px; height: .5rem; margin: .2rem 0 .3rem }
.mix i { background: var(--accent); border-radius: 2px } .mix .g2 { opacity: .55 }
.point { margin: 1rem 0; padding: 1rem; break-inside: avoid } .point svg { max-height: 25rem; margin: .5rem 0 }
.point .figures { grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr)); margin: .5rem 0 }
.point figure p { color: var(--ink) } .point figcaption, .grade { color: var(--accent); font-weight: 600 }
.moves { list-style: none; padding: 0 }
.moves li { display: grid; grid-template-columns: 2.2rem minmax(0, 20rem) 1fr; gap: 0 .8rem; padding: .4rem 0;
  border-bottom: 1px solid var(--rule) }
.moves li > :first-child, .moves small { color: var(--faint) } .moves p { margin: 0 }
@media (max-width: 44rem) { .moves li { grid-template-columns: 2.2rem 1fr } .moves p { grid-column: 2 } }
.seat { color: var(--accent) } code, pre { font-size: .9rem } pre { overflow-x: auto } footer { margin-top: 2rem }
)";

constexpr std::string_view kGameFile = "game.txt";

std::string classOf(Grade grade) { return fmt::format("g{}", std::max(0, static_cast<int>(grade) - 1)); }
std::string styleOf(int seat) { return fmt::format("--accent:{}", render::seriesColour(seat)); }

class Report {
 public:
  Report(const GameFile& file, const ReviewedGame& reviewed, Language language)
      : file_(file), game_(*file.position), reviewed_(reviewed), language_(language) {}

  std::string page() const {
    const std::string title = wording::title(game_.game()).text(language_);
    if (!reviewed_.strongPlay.empty()) {
      std::string notes;
      for (const Message& note : wording::strongPlayNotes(file_)) notes += paragraph(note);
      const std::string table = render::htmlTable(wording::besideStrongPlay(file_, reviewed_, language_));
      return render::htmlPage(title, fmt::format("<h1>{}</h1>\n{}{}", escapeHtml(title), notes, table), language_.code,
                              kStyle);
    }
    std::string body = fmt::format("<h1>{}</h1>\n<p>{}</p>\n<div class=\"overview\">\n{}<div class=\"players\">\n",
                                   escapeHtml(title), say(wording::result(file_, language_)), graph());
    for (const PlayerSummary& player : reviewed_.players) body += playerCard(player);
    body += "</div></div>\n" + breakdowns() + heading(Message("review.turning_points"));
    body += symbolsHtml(game_.game());
    for (const int ply : reviewed_.turningPoints) body += turningPoint(ply);
    if (reviewed_.turningPoints.empty()) body += paragraph(Message("review.no_turning_points"));
    body += heading(Message("review.moves")) + paragraph(Message("review.estimates")) + "<ol class=\"moves\">\n";
    for (int ply = 0; ply < std::ssize(reviewed_.moves); ++ply) body += moveRow(ply);
    return render::htmlPage(title, body + "</ol>\n" + footer(), language_.code, kStyle);
  }

 private:
  std::string say(const Message& words) const { return escapeHtml(words.text(language_)); }
  std::string heading(const Message& words) const { return fmt::format("<h2>{}</h2>\n", say(words)); }
  std::string paragraph(const Message& words) const { return fmt::format("<p>{}</p>\n", say(words)); }
  std::string name(int seat) const { return escapeHtml(playerName(game_, seat, language_)); }

  std::string graph() const {
    const bool oneLine = reviewed_.zeroSum();
    std::vector<std::vector<double>> courses(game_.players());
    double low = oneLine ? -2 : HUGE_VAL;
    double high = -low;
    for (const PlayerSummary& player : reviewed_.players) {
      if (oneLine && player.seat > 0) break;
      courses[player.seat] = reviewed_.course(player.seat);
      low = std::min(low, std::ranges::min(courses[player.seat]));
      high = std::max(high, std::ranges::max(courses[player.seat]));
    }
    const double plies = std::max<double>(reviewed_.moves.size(), 4);
    render::Chart chart(render::Axis::round(Message("review.move").text(language_), 0, plies),
                        render::Axis::round("", low, high));
    for (size_t seat = 0; seat < courses.size(); ++seat) {
      std::vector<std::pair<double, double>> points;
      for (const double value : courses[seat]) points.emplace_back(points.size(), value);
      oneLine ? chart.lead(points) : chart.line(points, "", seat);
    }
    for (const int ply : reviewed_.turningPoints) {
      const int mover = reviewed_.history[ply].player;
      chart.pin(ply + 1, courses[oneLine ? 0 : mover][ply + 1], std::to_string(ply + 1),
                fmt::format("#point{}", ply + 1), mover);
    }
    const std::string title = wording::graphTitle(game_, reviewed_, language_).text(language_);
    return fmt::format("<figure><figcaption>{}</figcaption>{}</figure>\n", escapeHtml(title), chart.svg(title));
  }

  std::string playerCard(const PlayerSummary& player) const {
    std::string bar;
    std::string counts;
    for (const Grade grade : kGrades) {
      const int moves = player.movesOf(grade);
      if (moves == 0 || !isJudged(grade)) continue;
      bar += fmt::format(R"(<i class="{}" style="flex:{}"></i>)", classOf(grade), moves);
      counts += fmt::format("{}{}&nbsp;{}", counts.empty() ? "" : " · ", say(wording::gradeName(grade)), moves);
    }
    return fmt::format(
        R"(<div class="card player" style="{}"><h3><span>{}</span><span>{}</span></h3><p><strong>{}</strong> {}</p><div class="mix">{}</div><p>{}</p></div>)"
        "\n",
        styleOf(player.seat), name(player.seat), player.total, wording::accuracy(player),
        say(Message("review.accuracy")), bar, counts);
  }

  std::string breakdowns() const {
    if (reviewed_.breakdowns.empty()) return "";
    std::string rows = "<tr><td></td>";
    for (const char* column : wording::kBreakdownHeadings) rows += fmt::format("<th>{}</th>", say(Message(column)));
    for (const ScoreBreakdown& breakdown : reviewed_.breakdowns) {
      rows += fmt::format("</tr>\n<tr><th>{}</th>", name(breakdown.seat));
      for (const std::string& figure : wording::breakdown(breakdown)) rows += fmt::format("<td>{}</td>", figure);
    }
    return heading(Message("review.luck_and_skill")) + paragraph(Message("review.luck_explained")) +
           fmt::format("<div class=\"scroll\"><table>\n{}</tr>\n</table></div>\n", rows);
  }

  std::string turningPoint(int ply) const {
    const Judgement& judgement = reviewed_.moves[ply];
    const std::unique_ptr<Position> before = positionAt(game_, ply);
    const auto figure = [&](Grade grade, std::string_view caption, const std::string& move, const Reason& reason) {
      return fmt::format("<figure class=\"{}\"><figcaption>{}</figcaption>{}<p>{}</p></figure>\n", classOf(grade),
                         say(Message(caption, {{"move", game_.shown(move)}})),
                         boardHtml(*before, move, reason.places, before->describe(move)),
                         escapeHtml(reason.text(language_)));
    };
    return fmt::format(
        "<section class=\"card point {}\" id=\"point{}\"><h3>{}</h3>\n<div class=\"figures\">\n{}{}</div>\n"
        "<p><a href=\"#file\">{}</a> <code>{}</code></p></section>\n",
        classOf(judgement.grade), ply + 1, say(wording::turningPoint(game_, reviewed_, ply, language_)),
        figure(judgement.grade, "review.played", reviewed_.history[ply].move, judgement.reason),
        figure(Grade::Best, "review.better", judgement.best, judgement.better.value_or(Reason())),
        say(Message("review.try_again")), wording::retryCommand(kGameFile, ply));
  }

  std::string moveRow(int ply) const {
    const Judgement& judgement = reviewed_.moves[ply];
    const auto& [seat, move] = reviewed_.history[ply];
    const std::string loss = wording::loss(judgement);
    const std::string cost = loss.empty() ? "" : " · " + say(Message("review.loss_of", {{"loss", loss}}));
    const std::string better =
        judgement.grade < Grade::Inaccuracy
            ? ""
            : fmt::format(" <b>{}</b>", say(Message("review.better", {{"move", game_.shown(judgement.best)}})));
    return fmt::format(
        R"(<li class="{}"><span>{}</span><div><b>{}</b> <span class="grade">{}</span><br><small><span class="seat" style="{}">●</span> {}{}</small></div><p>{}{}</p></li>)"
        "\n",
        classOf(judgement.grade), ply + 1, escapeHtml(game_.shown(move)), say(wording::gradeName(judgement.grade)),
        styleOf(seat), name(seat), cost, escapeHtml(judgement.reason.text(language_)), better);
  }

  std::string footer() const {
    return fmt::format(
        "<footer><details><summary id=\"file\">{}</summary>{}</details>\n<p>{}</p></footer>\n",
        say(Message("review.save_game", {{"file", kGameFile}})), preformatted(file_.text()),
        say(Message("review.reviewed_by", {{"version", version()}, {"seed", std::to_string(reviewed_.seed)}})));
  }

  const GameFile& file_;
  const Position& game_;
  const ReviewedGame& reviewed_;
  Language language_;
};

}  // namespace

std::string reviewReport(const GameFile& file, const ReviewedGame& reviewed, Language language) {
  return Report(file, reviewed, language).page();
}

}  // namespace kibitzer::service

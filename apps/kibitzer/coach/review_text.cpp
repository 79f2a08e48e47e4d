#include "coach/review_text.h"
#include <fmt/core.h>

#include <algorithm>

#include "render/plot.h"
#include "render/table.h"
#include "service/coach/coaching.h"
#include "service/coach/wording.h"
#include "terminal/console.h"
#include "terminal/views.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

namespace wording = service::wording;
using render::Table;

constexpr Table::Align kLeft = Table::Align::Left;

class ReviewWriter {
 public:
  ReviewWriter(const service::GameFile& file, const service::ReviewedGame& reviewed, const ReviewView& view)
      : file_(file), game_(*file.position), reviewed_(reviewed), view_(view), language_(view.language) {}

  // The summary is last, where it stays on the screen.
  std::string whole() const {
    if (!reviewed_.strongPlay.empty()) {
      std::string lines = tableText(wording::besideStrongPlay(file_, reviewed_, language_), 0, view_.style) + '\n';
      for (const Message& note : wording::strongPlayNotes(file_)) lines += paragraph(text::printable(say(note)));
      return lines;
    }
    if (reviewed_.moves.empty()) return paragraph(say(Message("review.no_moves")));
    const auto estimated = [](const Judgement& move) { return wording::loss(move).starts_with('~'); };
    std::string lines = std::ranges::any_of(reviewed_.moves, estimated) ? aside(say(Message("review.estimates"))) : "";
    lines += heading(say(Message("review.turning_points")));
    for (const int ply : reviewed_.turningPoints) lines += turningPoint(ply);
    if (reviewed_.turningPoints.empty()) lines += paragraph(say(Message("review.no_turning_points")), 2);
    return lines + graph() + breakdowns() + players() + footer();
  }

 private:
  std::string say(const Message& words) const { return words.text(language_); }
  std::string heading(std::string_view title) const { return '\n' + view_.style.paint(title, {.bold = true}) + '\n'; }
  std::string aside(std::string_view words) const { return dimmed(paragraph(words, 2), view_.style); }
  std::string name(int seat) const { return service::playerName(game_, seat, language_); }

  std::string turningPoint(int ply) const {
    const Judgement& move = reviewed_.moves[ply];
    const Reason better = move.better.value_or(Reason());
    const render::Style& style = view_.style;
    return fmt::format("\n{}\n\n{}\n{}\n{}{}\n{}{} {}\n",
                       style.paint(say(wording::turningPoint(game_, reviewed_, ply, language_)), paintOf(move.grade)),
                       tintedPicture(*service::positionAt(game_, ply), style, move.best, better.places),
                       say(Message("review.played", {{"move", game_.shown(reviewed_.history[ply].move)}})),
                       paragraph(move.reason.text(language_), 2),
                       say(Message("review.better_shown", {{"move", game_.shown(move.best)}})),
                       paragraph(better.text(language_), 2), say(Message("review.try_again")),
                       wording::retryCommand(view_.path, ply) + view_.recordFlag);
  }

  std::string graph() const {
    render::Plot plot(std::min(80, terminalWidth().value_or(80)), view_.style);
    std::string key;
    if (reviewed_.zeroSum()) {
      plot.lead(reviewed_.course(0));
    } else {
      for (const service::PlayerSummary& player : reviewed_.players) {
        plot.line(reviewed_.course(player.seat), player.seat);
        key += fmt::format("{} = {}, ", player.seat + 1, name(player.seat));
      }
    }
    for (const int ply : reviewed_.turningPoints) plot.pin(ply + 1);
    key += say(Message("review.graph_key"));
    return heading(say(wording::graphTitle(game_, reviewed_, language_))) + plot.text() + aside(key);
  }

  std::string breakdowns() const {
    if (reviewed_.breakdowns.empty()) return "";
    std::vector<Table::Column> columns{{"", kLeft}};
    for (const char* column : wording::kBreakdownHeadings) columns.push_back({say(Message(column))});
    Table table(columns);
    for (const ScoreBreakdown& breakdown : reviewed_.breakdowns) {
      std::vector<std::string> cells = wording::breakdown(breakdown);
      cells.insert(cells.begin(), name(breakdown.seat));
      table.add(cells);
    }
    return heading(say(Message("review.luck_and_skill"))) + table.text(view_.style) +
           aside(say(Message("review.luck_explained")));
  }

  std::string players() const {
    const std::span grades = std::span(service::kGrades).subspan(1);
    std::vector<Table::Column> columns{{"", kLeft}, {say(Message("review.total"))}, {say(Message("review.accuracy"))}};
    for (const Grade grade : grades) columns.push_back({say(wording::gradeName(grade))});
    Table table(columns);
    for (const service::PlayerSummary& player : reviewed_.players) {
      std::vector<std::string> cells{name(player.seat), std::to_string(player.total), wording::accuracy(player)};
      for (const Grade grade : grades) cells.push_back(std::to_string(player.movesOf(grade)));
      table.add(cells);
    }
    return heading(say(wording::result(file_, language_))) + table.text(view_.style);
  }

  std::string footer() const {
    const std::string work = say(Message("review.examined", {{"positions", text::grouped(reviewed_.examined)},
                                                             {"time", text::duration(reviewed_.seconds)},
                                                             {"seed", std::to_string(reviewed_.seed)}}));
    const std::string practise = say(Message("review.practise", {{"file", text::shellWord(view_.path)}}));
    const bool soloScenario = game_.players() == 1 && !file_.score().players.at(0).goals.empty();
    const bool hasPuzzles = !reviewed_.turningPoints.empty() && game_.game().coach() != nullptr && !soloScenario;
    return '\n' + (hasPuzzles && view_.recordFlag.empty() ? practise + '\n' : "") + dimmed(work + '\n', view_.style);
  }

  const service::GameFile& file_;
  const Position& game_;
  const service::ReviewedGame& reviewed_;
  const ReviewView& view_;
  Language language_;
};

}  // namespace

MoveTable::MoveTable(const Position& game, const ReviewView& view)
    : game_(game), view_(view), history_(game.history()), headings_{""} {
  for (const char* code : {"review.player", "review.move", "review.grade", "review.loss", "review.best"})
    headings_.push_back(Message(code).text(view.language));
  widths_.resize(headings_.size());
  const auto widen = [&](const std::vector<std::string>& cells) {
    for (size_t at = 0; at < cells.size(); ++at) widths_[at] = std::max(widths_[at], text::displayWidth(cells[at]));
  };
  widen(headings_);
  for (const auto& [seat, move] : history_)
    widen({std::to_string(history_.size()), service::playerName(game, seat, view.language), game.shown(move)});
  for (const Grade grade : service::kGrades)
    widen({"", "", "", wording::gradeName(grade).text(view.language), "~10.0"});
}

std::string MoveTable::head() const {
  return view_.style.paint(wording::title(game_.game()).text(view_.language), {.bold = true}) + '\n' +
         (history_.empty() ? "" : row(headings_, {.dim = true}));
}

std::string MoveTable::add(int ply, const Judgement& move) {
  const bool error = move.grade >= Grade::Inaccuracy;
  const Language language = view_.language;
  waiting_[ply] = row({std::to_string(ply + 1), service::playerName(game_, history_[ply].player, language),
                       game_.shown(history_[ply].move), wording::gradeName(move.grade).text(language),
                       wording::loss(move), error ? game_.shown(move.best) : ""},
                      error || !isJudged(move.grade) ? paintOf(move.grade) : render::Paint{}) +
                  (view_.everyReason ? paragraph(move.reason.text(language), 8) : "");
  std::string rows;
  while (const auto next = waiting_.extract(given_)) {
    rows += next.mapped();
    ++given_;
  }
  return rows;
}

std::string MoveTable::row(const std::vector<std::string>& cells, const render::Paint& paint) const {
  constexpr size_t kLoss = 4;
  std::string line;
  for (size_t at = 0; at < cells.size(); ++at) {
    const std::string padding(std::max(0, widths_[at] - text::displayWidth(cells[at])), ' ');
    line += "  " + (at == 0 || at == kLoss ? padding + cells[at] : cells[at] + padding);
  }
  return view_.style.paint(line.erase(line.find_last_not_of(' ') + 1), paint) + '\n';
}

std::string reviewText(const service::GameFile& file, const service::ReviewedGame& reviewed, const ReviewView& view) {
  return ReviewWriter(file, reviewed, view).whole();
}

}  // namespace kibitzer::cli

#include "coach/review_text.h"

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
using text::Phrase;

constexpr Table::Align kLeft = Table::Align::Left;

class ReviewWriter {
 public:
  ReviewWriter(const service::GameFile& file, const service::ReviewedGame& reviewed, const ReviewView& view)
      : file_(file), game_(*file.position), reviewed_(reviewed), view_(view), language_(view.language) {}

  // The summary is last, where it stays on the screen.
  std::string whole() const {
    std::string lines = heading(wording::title(game_.game(), language_)).substr(1);
    if (reviewed_.moves.empty()) {
      return lines +
             paragraph(Phrase{"The file has no moves to review. 'kibitzer advise' judges a position.",
                              "Berkas ini tidak berisi langkah. 'kibitzer advise' menilai sebuah posisi."}(language_));
    }
    lines += moves() + heading(wording::kTurningPoints(language_));
    for (const int ply : reviewed_.turningPoints) lines += turningPoint(ply);
    if (reviewed_.turningPoints.empty()) lines += paragraph(wording::kNoTurningPoints(language_), 2);
    return lines + graph() + breakdowns() + players() + footer();
  }

 private:
  std::string heading(std::string_view title) const { return '\n' + view_.style.paint(title, {.bold = true}) + '\n'; }
  std::string aside(std::string_view words) const { return dimmed(paragraph(words, 2), view_.style); }
  std::string name(int seat) const { return service::playerName(game_, seat, language_); }

  std::string moves() const {
    Table table({{""},
                 {wording::kPlayer(language_), kLeft},
                 {wording::kMove(language_), kLeft},
                 {wording::kGrade(language_), kLeft},
                 {wording::kLoss(language_)},
                 {wording::kBest(language_), kLeft}});
    for (size_t ply = 0; ply < reviewed_.moves.size(); ++ply) {
      const Judgement& move = reviewed_.moves[ply];
      const bool error = move.grade >= Grade::Inaccuracy;
      table.add({std::to_string(ply + 1), name(reviewed_.history[ply].player), reviewed_.history[ply].move,
                 wording::gradeName(move.grade, language_), wording::loss(move), error ? move.best : ""},
                error || move.grade == Grade::Forced ? paintOf(move.grade) : render::Paint{});
      if (view_.everyReason) table.addBelow(paragraph(move.reason.text, 8));
    }
    const auto estimated = [](const Judgement& move) { return wording::loss(move).starts_with('~'); };
    return table.text(view_.style) +
           (std::ranges::any_of(reviewed_.moves, estimated) ? aside(wording::kEstimates(language_)) : "");
  }

  std::string turningPoint(int ply) const {
    const Judgement& move = reviewed_.moves[ply];
    const Reason better = move.better.value_or(Reason());
    const render::Style& style = view_.style;
    return fmt::format("\n{}\n\n{}\n{}\n{}{}\n{}{} {}\n",
                       style.paint(wording::turningPoint(game_, reviewed_, ply, language_), paintOf(move.grade)),
                       tintedPicture(*service::positionAt(game_, ply), style, move.best, better.places),
                       wording::kPlayed(language_, reviewed_.history[ply].move), paragraph(move.reason.text, 2),
                       Phrase{"{0} (shown)", "{0} (pada gambar)"}(language_, wording::kBetter(language_, move.best)),
                       paragraph(better.text, 2), wording::kTryAgain(language_),
                       wording::retryCommand(view_.path, ply));
  }

  std::string graph() const {
    render::Plot plot(std::min(80, terminalWidth().value_or(80)), view_.style);
    std::string key;
    if (reviewed_.zeroSum()) {
      plot.lead(reviewed_.course(0));
    } else {
      for (const service::PlayerSummary& player : reviewed_.players) {
        plot.line(reviewed_.course(player.seat), player.seat);
        key += fmt::format("{}{} = {}", key.empty() ? "" : ", ", player.seat + 1, name(player.seat));
      }
    }
    for (const int ply : reviewed_.turningPoints) plot.pin(ply + 1);
    key += Phrase{"{0}^ = turning point", "{0}^ = titik balik"}(language_, key.empty() ? "" : ", ");
    return heading(wording::courseTitle(game_, reviewed_, language_)) + plot.text() + aside(key);
  }

  std::string breakdowns() const {
    if (reviewed_.breakdowns.empty()) return "";
    std::vector<Table::Column> columns{{"", kLeft}};
    for (const Phrase& column : wording::kBreakdownHeadings) columns.push_back({column(language_)});
    Table table(columns);
    for (const ScoreBreakdown& breakdown : reviewed_.breakdowns) {
      std::vector<std::string> cells = wording::breakdown(breakdown);
      cells.insert(cells.begin(), name(breakdown.seat));
      table.add(cells);
    }
    return heading(wording::kLuckAndSkill(language_)) + table.text(view_.style) +
           aside(wording::kLuckExplained(language_));
  }

  std::string players() const {
    const std::span grades = std::span(service::kGrades).subspan(1);
    std::vector<Table::Column> columns{{"", kLeft}, {wording::kTotal(language_)}, {wording::kAccuracy(language_)}};
    for (const Grade grade : grades) columns.push_back({wording::gradeName(grade, language_)});
    Table table(columns);
    for (const service::PlayerSummary& player : reviewed_.players) {
      std::vector<std::string> cells{name(player.seat), std::to_string(player.total), wording::accuracy(player)};
      for (const Grade grade : grades) cells.push_back(std::to_string(player.movesOf(grade)));
      table.add(cells);
    }
    return heading(wording::result(file_, language_)) + table.text(view_.style);
  }

  std::string footer() const {
    const std::string work =
        Phrase{"Examined {0} positions in {1}, with seed {2}.\n", "Memeriksa {0} posisi dalam {1}, dengan seed {2}.\n"}(
            language_, text::grouped(reviewed_.examined), text::duration(reviewed_.seconds), reviewed_.seed);
    const std::string practise =
        Phrase{"The mistakes as puzzles: kibitzer practise {0}\n",
               "Kesalahannya sebagai soal: kibitzer practise {0}\n"}(language_, text::shellWord(view_.path));
    return '\n' + (reviewed_.turningPoints.empty() ? "" : practise) + dimmed(work, view_.style);
  }

  const service::GameFile& file_;
  const Position& game_;
  const service::ReviewedGame& reviewed_;
  const ReviewView& view_;
  Language language_;
};

}  // namespace

std::string reviewText(const service::GameFile& file, const service::ReviewedGame& reviewed, const ReviewView& view) {
  return ReviewWriter(file, reviewed, view).whole();
}

}  // namespace kibitzer::cli

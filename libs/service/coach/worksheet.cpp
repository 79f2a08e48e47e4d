#include "service/coach/worksheet.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "core/parallel.h"
#include "render/html.h"
#include "service/coach/board_html.h"
#include "service/coach/coaching.h"

namespace kibitzer::service {
namespace {

constexpr std::string_view kWorksheetStyle = R"(
.puzzles { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 13rem), 1fr)); gap: 1.5rem 2rem }
figure { break-inside: avoid } figure.wide { grid-column: 1 / -1 } figure svg { max-height: 24rem }
figcaption, .key p { color: var(--ink) } .blank { border-bottom: 1px solid var(--faint); padding: .3rem 0 1.5rem }
.key { break-before: page; margin-top: 4rem }
@media print { :root { --ink: #000; --faint: #555; --rule: #ccc; --paper: #fff } body { margin: 0 } }
)";

struct WorksheetEntry {
  std::string question;
  std::string key;
};

WorksheetEntry worksheetEntry(const CheckedPuzzle& puzzle, size_t number, const Effort& effort, Language language) {
  constexpr size_t kMostAnswers = 6;
  const auto say = [&](const Message& words) { return render::escapeHtml(words.text(language)); };
  const std::unique_ptr<Position> position = readGameFile(puzzle.position, Purpose::Play).position;
  const Message task("practise.task", {{"player", playerName(*position, position->turn(), language)}});
  const Message difficulty("practise.difficulty", {{"difficulty", puzzle.difficulty}, {"hardest", kHardest}});
  const CheckedAnswer answer = checkAnswer(puzzle, puzzle.answers.front(), effort);
  std::vector<std::string> answers;
  for (const std::string& move : std::span(puzzle.answers).first(std::min(kMostAnswers, puzzle.answers.size())))
    answers.push_back(position->shown(move));
  if (puzzle.answers.size() > kMostAnswers) answers.push_back(fmt::format("+{}", puzzle.answers.size() - kMostAnswers));
  constexpr double kWidestInAColumn = 700;
  const auto diagram = coachOf(*puzzle.game).diagram(*position, "", {});
  const std::string figure = diagram && diagram->width() > kWidestInAColumn ? "<figure class=\"wide\">" : "<figure>";
  return {fmt::format("{}<figcaption><b>{}.</b> {} ({})</figcaption>{}<p class=\"blank\">{}</p></figure>\n", figure,
                      number, say(task), say(difficulty), boardHtml(*position, "", {}, task.text(language)),
                      say(Message("worksheet.answer"))),
          fmt::format("<figure><figcaption><b>{}. {}</b></figcaption>{}<p>{}. {}</p></figure>\n", number,
                      render::escapeHtml(fmt::format("{}", fmt::join(answers, "; "))),
                      boardHtml(*position, answer.move, {}, position->describe(answer.move)),
                      render::escapeHtml(puzzle.themeTitle(language)),
                      render::escapeHtml(answer.judgement.reason.text(language)))};
}

}  // namespace

std::string worksheet(std::span<const CheckedPuzzle> puzzles, const Effort& effort, Language language) {
  std::vector<WorksheetEntry> entries(puzzles.size());
  Effort alone = effort;
  alone.threads = 1;
  forEachInParallel(static_cast<int>(puzzles.size()), effort.threads, [&](int at, int /*thread*/) {
    entries[at] = worksheetEntry(puzzles[at], at + 1, alone, language);
  });
  std::string symbols;
  std::set<const Game*> games;
  for (const CheckedPuzzle& puzzle : puzzles)
    symbols += games.insert(puzzle.game).second ? symbolsHtml(*puzzle.game) : "";
  std::string questions;
  std::string keys;
  for (const WorksheetEntry& entry : entries) {
    questions += entry.question;
    keys += entry.key;
  }
  const std::string title = Message("worksheet.title").text(language);
  const std::string body = fmt::format(
      "{}{}<h1>{}</h1>\n<p class=\"blank\">{}</p><br>\n<div class=\"puzzles\">\n{}</div>\n<section "
      "class=\"key\"><h1>{}</h1>\n<div class=\"puzzles\">\n{}</div></section>\n",
      kWorksheetMark, symbols, title, Message("worksheet.name").text(language), questions,
      Message("worksheet.key").text(language), keys);
  return render::htmlPage(title, body, language.code, kWorksheetStyle);
}

}  // namespace kibitzer::service

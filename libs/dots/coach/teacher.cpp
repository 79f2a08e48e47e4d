#include "dots/coach/teacher.h"

#include <algorithm>

#include "dots/coach/reasons.h"
#include "dots/notation/notation.h"
#include "dots/solver/analysis.h"

namespace kibitzer::dots {
namespace {

using text::Phrase;
using Outcome = Feedback::Outcome;

constexpr size_t kLessonTableBytes = size_t{32} << 20;

constexpr Phrase kNotSafe{"Look for a line that is no box's third side.",
                          "Carilah garis yang bukan sisi ketiga kotak mana pun."};
constexpr Phrase kNotTaken{"Look for a box with three sides, and draw its fourth.",
                           "Carilah kotak yang sudah bersisi tiga, lalu tarik sisi keempatnya."};
constexpr Phrase kNotGreedy{"A greedy player would take the box.", "Pemain serakah pasti mengambil kotak itu."};
constexpr Phrase kCanWin{"A win is there to be had.", "Kemenangan bisa diraih."};
constexpr Phrase kCanTie{"A tie is there to be had.", "Hasil seri bisa diraih."};
constexpr Phrase kCanDoBetter{"Another line does better.", "Ada garis lain yang lebih baik."};
constexpr Phrase kFinalScore{"The game ends with {0} for you and {1} for the opponent.",
                             "Permainan berakhir dengan {0} untukmu dan {1} untuk lawan."};

struct Valued {
  Line line;
  int margin;
};

/// Every line with its exact value: the best first, and among equals the sensible ones.
std::vector<Valued> valuesOf(const Board& board, Solver& solver) {
  Analysis analysis(board, Analysis::Scope::AllLines, solver, nullptr);
  std::vector<Valued> values;
  for (const Analysis::Option& option : analysis.options()) {
    analysis.solveLine(option, {});
    values.push_back({option.line, analysis.bounds(option).low});
  }
  std::ranges::stable_sort(values, std::greater(), &Valued::margin);
  return values;
}

/// The opponent's best line. Among equals it takes a box or else stays safe, as a learner would expect.
Line replyIn(const Board& board, Solver& solver) {
  const std::vector<Valued> values = valuesOf(board, solver);
  const LineKinds kinds = board.lineKinds();
  return std::ranges::max(values, {},
                          [&](const Valued& valued) {
                            return std::tuple(valued.margin, kinds.closing.contains(valued.line),
                                              kinds.safe.contains(valued.line));
                          })
      .line;
}

bool isJudgedBySolver(const Task& task) { return task.kind >= Task::OneTurn; }

/// Why a line fails the task; null if it does not.
const Phrase* objection(const Task& task, const Board& board, Valued played) {
  const LineKinds kinds = board.lineKinds();
  const bool takes = kinds.closing.contains(played.line);
  if (task.kind == Task::SafeLine && !kinds.safe.contains(played.line)) return &kNotSafe;
  if (task.kind == Task::TakeABox && !takes) return &kNotTaken;
  if (task.kind == Task::PlayGreedily && !takes && kinds.closing.size() > 0) return &kNotGreedy;
  if (!isJudgedBySolver(task) || played.margin >= task.target) return nullptr;
  return task.target == 0 ? &kCanTie : task.target > 0 && played.margin <= 0 ? &kCanWin : &kCanDoBetter;
}

Line mirrored(const Grid& grid, Line line) {
  const int column = grid.columns - grid.columnOf(line.dot()) - (line.vertical() ? 0 : 1);
  const int dot = grid.dotAt(grid.rowOf(line.dot()), column);
  return line.vertical() ? Line::below(dot) : Line::rightOf(dot);
}

}  // namespace

Feedback answerLearner(const Task& task, const Board& board, Line line, Language language) {
  Solver solver(kLessonTableBytes, builtInModel());
  const std::vector<Valued> values = valuesOf(board, solver);
  const Valued played = *std::ranges::find(values, line, &Valued::line);
  const Phrase* fault = objection(task, board, played);

  Feedback feedback;
  const bool told = isJudgedBySolver(task);
  feedback.reason =
      Explainer(board, language).reason(line, told ? std::optional(Bounds{} + played.margin) : std::nullopt);
  const int learner = board.turn();
  Board after = board;
  after.play(line);
  const bool toTheEnd = task.kind == Task::PlayGreedily || task.kind > Task::OneTurn;
  const bool passesNow = !toTheEnd && (task.kind != Task::OneTurn || after.turn() != learner);
  while (!after.over() && after.turn() != learner) {
    const Line reply = replyIn(after, solver);
    feedback.replies.push_back(lineName(board.grid(), reply));
    after.play(reply);
  }

  std::string& text = feedback.reason.text;
  if (after.over()) text += ' ' + kFinalScore(language, after.score(learner), after.score(1 - learner));
  if (fault != nullptr) {
    feedback.outcome = Outcome::TryAgain;
    text += ' ' + (*fault)(language);
  } else if (passesNow || after.over()) {
    feedback.outcome = Outcome::Passed;
  }
  return feedback;
}

Line hintFor(const Task& task, const Board& board) {
  if (board.over()) throw InputError("this step's game is over; start the step afresh");
  Solver solver(kLessonTableBytes, builtInModel());
  return std::ranges::max(valuesOf(board, solver), {},
                          [&](const Valued& valued) {
                            const bool takes = board.boxesClosedBy(valued.line) > 0;
                            const bool copies = task.kind == Task::Mirror &&
                                                (takes || !board.isOpen(mirrored(board.grid(), valued.line)));
                            return std::tuple(objection(task, board, valued) == nullptr, copies, valued.margin, takes);
                          })
      .line;
}

}  // namespace kibitzer::dots

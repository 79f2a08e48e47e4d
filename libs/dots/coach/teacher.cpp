#include "dots/coach/teacher.h"

#include <algorithm>

#include "dots/coach/reasons.h"
#include "dots/notation/notation.h"
#include "dots/solver/analysis.h"

namespace kibitzer::dots {
namespace {

using Outcome = Feedback::Outcome;

constexpr size_t kLessonTableBytes = size_t{32} << 20;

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

/// Why a line fails the task, if it does.
std::optional<Message> objection(const Task& task, const Board& board, Valued played) {
  const LineKinds kinds = board.lineKinds();
  const bool takes = kinds.closing.contains(played.line);
  if (task.kind == Task::SafeLine && !kinds.safe.contains(played.line)) return Message("dots.teacher.not_safe");
  if (task.kind == Task::TakeABox && !takes) return Message("dots.teacher.not_taken");
  if (task.kind == Task::PlayGreedily && !takes && kinds.closing.size() > 0) return Message("dots.teacher.not_greedy");
  if (!isJudgedBySolver(task) || played.margin >= task.target) return std::nullopt;
  return task.target == 0                        ? Message("dots.teacher.can_tie")
         : task.target > 0 && played.margin <= 0 ? Message("dots.teacher.can_win")
                                                 : Message("dots.teacher.can_do_better");
}

Line mirrored(const Grid& grid, Line line) {
  const int column = grid.columns - grid.columnOf(line.dot()) - (line.vertical() ? 0 : 1);
  const int dot = grid.dotAt(grid.rowOf(line.dot()), column);
  return line.vertical() ? Line::below(dot) : Line::rightOf(dot);
}

}  // namespace

Feedback answerLearner(const Task& task, const Board& board, Line line) {
  const auto solver = makeSolver(kLessonTableBytes);
  const std::vector<Valued> values = valuesOf(board, *solver);
  const Valued played = *std::ranges::find(values, line, &Valued::line);
  const std::optional<Message> fault = objection(task, board, played);

  Feedback feedback;
  const bool told = isJudgedBySolver(task);
  feedback.reason =
      Explainer(board).reason({line, told ? std::optional(Bounds::exactly(played.margin)) : std::nullopt});
  const int learner = board.turn();
  Board after = board;
  after.play(line);
  const bool toTheEnd = task.kind == Task::PlayGreedily || task.kind > Task::OneTurn;
  const bool passesNow = !toTheEnd && (task.kind != Task::OneTurn || after.turn() != learner);
  while (!after.over() && after.turn() != learner) {
    const Line reply = replyIn(after, *solver);
    feedback.replies.push_back(lineName(board.grid(), reply));
    after.play(reply);
  }

  if (after.over())
    feedback.reason.add(
        Message("dots.teacher.final_score", {{"own", after.score(learner)}, {"other", after.score(1 - learner)}}));
  if (fault) {
    feedback.outcome = Outcome::TryAgain;
    feedback.reason.add(*fault);
  } else if (passesNow || after.over()) {
    feedback.outcome = Outcome::Passed;
  }
  return feedback;
}

Line hintFor(const Task& task, const Board& board) {
  if (board.over()) throw InputError(Message("dots.teacher.step_over"));
  const auto solver = makeSolver(kLessonTableBytes);
  return std::ranges::max(valuesOf(board, *solver), {},
                          [&](const Valued& valued) {
                            const bool takes = board.boxesClosedBy(valued.line) > 0;
                            const bool copies = task.kind == Task::Mirror &&
                                                (takes || !board.isOpen(mirrored(board.grid(), valued.line)));
                            return std::tuple(!objection(task, board, valued), copies, valued.margin, takes);
                          })
      .line;
}

}  // namespace kibitzer::dots

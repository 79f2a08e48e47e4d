#include "dots/solve/solve.h"

#include <algorithm>

#include "dots/engine/continuation.h"
#include "dots/graph/from_board.h"
#include "dots/notation/notation.h"
#include "dots/solve/job_solver.h"
#include "dots/view/advice.h"

namespace kibitzer::dots {
namespace {

/// An unfinished line is given by the bound that matters: what the best is sure of, and what another can hope for.
SolvedLine solvedLine(const Board& board, Line line, Bounds bounds, bool best) {
  const ValueKind kind = bounds.exact() ? ValueKind::Exact : best ? ValueKind::AtLeast : ValueKind::AtMost;
  return {rateLine(board, line, best ? bounds.low : bounds.high, kind, Effort()), bounds};
}

/// All that counting says, for a position that is past the solver's reach.
Solution countingOnly(const Board& board, bool allLines) {
  const int left = board.boxesLeft();
  Solution solution;
  for (const Line line : board.openLines()) {
    const Bounds bounds = Bounds{2 * board.boxesClosedBy(line) - left, left} + board.margin(board.turn());
    solution.lines.push_back(solvedLine(board, line, bounds, solution.lines.empty()));
    if (!allLines) break;
  }
  solution.value = solution.lines.front().bounds;
  return solution;
}

std::vector<SolvedLine> linesOf(const Analysis& analysis, bool allLines) {
  const Analysis::Option& bestProved = analysis.bestProved();
  std::vector<SolvedLine> lines{solvedLine(analysis.board(), bestProved.line, analysis.bounds(bestProved), true)};
  const Bounds value = analysis.value();
  for (const Analysis::Option& option : analysis.options()) {
    const Bounds bounds = analysis.bounds(option) & Bounds{-kMaxBoxes, value.high};
    if (allLines && &option != &bestProved) lines.push_back(solvedLine(analysis.board(), option.line, bounds, false));
  }
  std::stable_sort(lines.begin() + 1, lines.end(),
                   [](const SolvedLine& a, const SolvedLine& b) { return a.rated.value > b.rated.value; });
  return lines;
}

/// The best line comes first, and has all the work that the job has left. The others have no more than a quarter again.
void addContinuations(const Board& board, JobSolver& run, Solution& solution) {
  constexpr uint64_t kLeastWork = 2'000'000;
  const uint64_t examined = run.solver().examined();
  const uint64_t left = run.limit().examined - std::min(run.limit().examined, examined);
  Continuations ofTheBest(run.solver(), run.book(), nullptr, {run.limit().deadline, left});
  Continuations ofOthers(run.solver(), run.book(), nullptr,
                         {run.limit().deadline, std::min(left, std::max(kLeastWork, examined / 4))});
  for (auto& [rated, bounds] : solution.lines) {
    Continuations& continuations = rated.move == solution.lines.front().rated.move ? ofTheBest : ofOthers;
    if (bounds.exact())
      rated.continuation = lineNames(board.grid(), continuations.within(board, readLine(board, rated.move), bounds));
  }
  const RatedMove& best = solution.lines.front().rated;
  solution.play = best.continuation;
  solution.play.insert(solution.play.begin(), best.move);
}

}  // namespace

Solution solve(const Board& board, const SolveJob& job) {
  requireTwoPlayers(board);
  if (!isWithinReach(graphAfterCaptures(board))) {
    if (!job.effort.seconds && !job.effort.work) throw pastTheSolversReach();
    return countingOnly(board, job.allLines);
  }
  JobSolver run(job);
  Analysis analysis(board, run.scope(), run.solver(), run.book());
  const auto& options = analysis.options();
  run.reportWith([&] {
    const auto exact =
        std::ranges::count_if(options, [&](const auto& option) { return analysis.bounds(option).exact(); });
    return SolveProgress{analysis.value(), static_cast<int>(exact), run.solver().examined()};
  });
  run.guide(analysis);
  const auto solveLine = [&](const Analysis::Option& option) {
    if (!job.resultOnly) return analysis.solveLine(option, run.limit());
    return analysis.reaches(option, 1, run.limit()) && analysis.reaches(option, 0, run.limit());
  };
  const bool solved = job.resultOnly ? analysis.solveResult(run.limit()) : analysis.solve(run.limit());
  Solution solution;
  solution.finished = solved && (!job.allLines || std::ranges::all_of(options, solveLine));
  solution.value = requireConsistent(analysis.value());
  if (!board.over()) solution.lines = linesOf(analysis, job.allLines);
  if (!board.over() && job.withPlay && analysis.solved()) addContinuations(board, run, solution);
  solution.examined = run.solver().examined();
  if (!solution.finished || !job.checkpointIsDue) run.checkpoint();
  return solution;
}

}  // namespace kibitzer::dots

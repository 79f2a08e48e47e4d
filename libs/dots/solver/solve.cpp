#include "dots/solver/solve.h"

#include <algorithm>
#include <set>
#include <utility>

#include "dots/graph/from_board.h"
#include "dots/graph/key.h"
#include "dots/notation/notation.h"
#include "dots/solver/analysis.h"
#include "dots/view/advice.h"

namespace kibitzer::dots {
namespace {

constexpr size_t kUsualMemoryMiB = 2048;
constexpr size_t kMostCheckpointBytes = size_t{128} << 20;

size_t memoryOf(const SolveJob& job) { return job.effort.memoryMiB.value_or(kUsualMemoryMiB) << 20; }
size_t checkpointBytesOf(const SolveJob& job) {
  return job.checkpoint ? std::min(memoryOf(job) / 16, kMostCheckpointBytes) : 0;
}
/// A checkpoint is in memory up to three times over while it is written.
size_t solverBytesOf(const SolveJob& job) { return memoryOf(job) - memoryOf(job) / 16 - 4 * checkpointBytesOf(job); }

void remember(const Subproblem& part, Solver& solver) {
  const Graph graph = graphOf(part.key);
  if (std::abs(part.value) > graph.boxes() || !sameParity(part.value, graph.boxes()) || graph.boxes() > kMaxBoxes) {
    throw InputError(Message("dots_solver.impossible_value"));
  }
  solver.remember(graph, part.value);
}

/// A solver set up as a job says, which reports and saves on the way.
class JobSolver {
 public:
  explicit JobSolver(const SolveJob& job)
      : job_(job),
        limit_{job.effort.deadline(), job.effort.work.value_or(Limit().examined)},
        solver_(makeSolver(solverBytesOf(job))) {
    solver_->setThreads(job.effort.sharingThreads());
    if (job.resumeFrom) {
      ByteReader reader(unseal(kCheckpointFile, *job.resumeFrom).payload);
      solver_->load(reader);
    }
    for (const Subproblem& part : job.solvedParts) remember(part, *solver_);
    // A checkpoint that cannot be written is better found now than after an hour.
    if (!job.resumeFrom) checkpoint();
  }

  Solver& solver() { return *solver_; }
  const Limit& limit() const { return limit_; }
  const Book* book() const { return job_.useBook ? &Book::builtIn() : nullptr; }

  void reportWith(std::function<SolveProgress()> progress) {
    solver_->setProgressCallback([this, progress = std::move(progress)] {
      if (job_.progress) job_.progress(progress());
      if (sinceCheckpoint_.seconds() >= job_.checkpointSeconds) checkpoint();
    });
  }
  void checkpoint() {
    if (!job_.checkpoint) return;
    ByteWriter writer;
    solver_->save(writer, checkpointBytesOf(job_));
    job_.checkpoint(seal(kCheckpointFile, writer.bytes()));
    sinceCheckpoint_ = {};
  }

 private:
  const SolveJob& job_;
  Limit limit_;
  std::unique_ptr<Solver> solver_;
  Stopwatch sinceCheckpoint_;
};

void requireTwoPlayers(const Board& board) {
  if (board.players() != 2) throw InputError(Message("dots_solver.two_players_only", {{"players", board.players()}}));
}

InputError tooLarge() { return InputError(Message("dots_solver.too_large", {{"most", Graph::kMaxJunctions}})); }

/// An unfinished line is given by the bound that matters: what the best is sure of, and what another can hope for.
SolvedLine solvedLine(const Board& board, Line line, Bounds bounds, bool best) {
  const ValueKind kind = bounds.exact() ? ValueKind::Exact : best ? ValueKind::AtLeast : ValueKind::AtMost;
  return {rateLine(board, line, best ? bounds.low : bounds.high, kind, Effort()), bounds};
}

/// All that counting says, for a position that the solver cannot hold.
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

std::vector<std::string> bestPlay(Board board, Line first, int value, JobSolver& run) {
  const int mover = board.turn();
  std::vector<std::string> play;
  for (Line line = first;;) {
    play.push_back(lineName(board.grid(), line));
    board.play(line);
    if (board.over() || run.limit().deadline.passed()) return play;
    Analysis analysis(board, Analysis::Scope::SensibleLines, run.solver(), run.book());
    const bool forced = analysis.options().size() == 1;
    if (!forced && analysis.anyReaches(board.turn() == mover ? value : -value, run.limit()) != true) return play;
    line = analysis.bestProved().line;
  }
}

Analysis::Scope scopeOf(const SolveJob& job) {
  return job.allLines ? Analysis::Scope::AllLines : Analysis::Scope::SensibleLines;
}

/// The distinct graphs at the first depth that has at least `count` of them.
std::set<std::vector<uint16_t>> frontierOf(const Analysis& analysis, size_t count) {
  std::set<std::vector<uint16_t>> frontier;
  const auto add = [&](const Graph& graph) {
    const HashedKey hashed(graph);
    if (graph.junctions > 0) frontier.emplace(hashed.key.view().begin(), hashed.key.view().end());
  };
  for (const Analysis::Option& option : analysis.options()) {
    if (!analysis.restOf(option).value.exact()) add(analysis.restOf(option).graph);
  }
  while (!frontier.empty() && frontier.size() < count) {
    for (const auto& key : std::exchange(frontier, {})) {
      const Graph graph = graphOf(key);
      graph.forEachCut([&](Cut cut) {
        Graph child = graph;
        child.play(cut);
        add(child);
      });
    }
  }
  return frontier;
}

}  // namespace

Solution solve(const Board& board, const SolveJob& job) {
  requireTwoPlayers(board);
  if (!fitsGraph(board)) {
    if (!job.effort.seconds && !job.effort.work) throw tooLarge();
    return countingOnly(board, job.allLines);
  }
  JobSolver run(job);
  Analysis analysis(board, scopeOf(job), run.solver(), run.book());
  const auto& options = analysis.options();
  run.reportWith([&] {
    const auto exact =
        std::ranges::count_if(options, [&](const auto& option) { return analysis.bounds(option).exact(); });
    return SolveProgress{analysis.value(), static_cast<int>(exact), run.solver().examined()};
  });
  const auto solveLine = [&](const Analysis::Option& option) { return analysis.solveLine(option, run.limit()); };
  Solution solution;
  solution.finished = analysis.solve(run.limit()) && (!job.allLines || std::ranges::all_of(options, solveLine));
  solution.value = requireConsistent(analysis.value());
  if (!board.over()) solution.lines = linesOf(analysis, job.allLines);
  if (!board.over() && job.withPlay && analysis.solved()) {
    solution.play = bestPlay(board, analysis.bestProved().line, solution.value.low, run);
  }
  solution.examined = run.solver().examined();
  run.checkpoint();
  return solution;
}

ShardSolution solveShard(const Board& board, const SolveJob& job, int index, int count) {
  requireTwoPlayers(board);
  if (!fitsGraph(board)) throw tooLarge();
  // Every shard must split the job alike, whatever its checkpoint knows.
  const std::unique_ptr<Solver> blank = makeSolver(0);
  JobSolver run(job);
  const Analysis analysis(board, scopeOf(job), *blank, run.book());
  ShardSolution solution;
  run.reportWith([&] {
    return SolveProgress{analysis.value(), static_cast<int>(solution.parts.size()), run.solver().examined()};
  });
  solution.finished = true;
  int dealt = 0;
  for (const auto& key : frontierOf(analysis, count)) {
    if (dealt++ % count != index) continue;
    const Bounds value = run.solver().value(graphOf(key), run.limit());
    solution.finished = value.exact();
    if (!solution.finished) break;
    solution.parts.push_back({key, value.low});
  }
  solution.examined = run.solver().examined();
  run.checkpoint();
  return solution;
}

}  // namespace kibitzer::dots

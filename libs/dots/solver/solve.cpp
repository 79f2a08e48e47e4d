#include "dots/solver/solve.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "dots/graph/from_board.h"
#include "dots/notation/notation.h"
#include "dots/solver/analysis.h"
#include "dots/view/advice.h"

namespace kibitzer::dots {
namespace {

constexpr size_t kUsualMemoryMiB = 2048;
constexpr size_t kMostCheckpointBytes = size_t{128} << 20;

/// A solver set up as a job says, which reports and saves on the way.
class Runner {
 public:
  explicit Runner(const SolveJob& job)
      : job_(job),
        memory_(job.effort.memoryMiB.value_or(kUsualMemoryMiB) << 20),
        // A checkpoint is in memory up to three times over while it is written.
        checkpointBytes_(job.checkpoint ? std::min(memory_ / 16, kMostCheckpointBytes) : 0),
        limit{job.effort.deadline(), job.effort.work.value_or(Limit().examined)},
        solver(memory_ - memory_ / 16 - 4 * checkpointBytes_, builtInModel()) {
    // Threads would make the count of positions differ from run to run.
    solver.setThreads(job.effort.sharingThreads());
    if (job.resumeFrom) {
      ByteReader reader(unseal(kCheckpointFile, *job.resumeFrom).payload);
      solver.table().load(reader);
    }
    for (const Subproblem& part : job.solvedParts) {
      const Graph graph = graphOf(part.key);
      if (std::abs(part.value) > graph.boxes() || (part.value + graph.boxes()) % 2 != 0 || graph.boxes() > kMaxBoxes) {
        throw InputError("a shard holds a value that cannot be");
      }
      solver.remember(graph, part.value);
    }
    // A checkpoint that cannot be written is better found now than after an hour.
    if (!job.resumeFrom) checkpoint();
    solver.setProgressCallback([this] {
      if (job_.progress && progress) job_.progress(progress());
      if (sinceCheckpoint_.seconds() >= job_.checkpointSeconds) checkpoint();
    });
  }

  void checkpoint() {
    if (!job_.checkpoint) return;
    ByteWriter writer;
    solver.table().save(writer, checkpointBytes_);
    job_.checkpoint(seal(kCheckpointFile, writer.bytes()));
    sinceCheckpoint_ = {};
  }
  const Book* book() const { return job_.useBook ? &Book::builtIn() : nullptr; }

 private:
  const SolveJob& job_;
  size_t memory_;
  size_t checkpointBytes_;
  Stopwatch sinceCheckpoint_;

 public:
  Limit limit;
  Solver solver;
  std::function<SolveProgress()> progress;
};

void requireTwoPlayers(const Board& board) {
  if (board.players() == 2) return;
  throw InputError(
      fmt::format("only a game of two players has exact values, and this has {}; use advise", board.players()));
}

InputError tooLarge() {
  return InputError(
      fmt::format("the position is past the solver's limit of {} boxes with three or four open sides; "
                  "use advise for an estimate",
                  Graph::kMaxJunctions));
}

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

std::vector<std::string> bestPlay(Board board, Line first, int value, Runner& runner) {
  const int mover = board.turn();
  std::vector<std::string> play;
  for (Line line = first;;) {
    play.push_back(lineName(board.grid(), line));
    board.play(line);
    if (board.over() || runner.limit.deadline.passed()) return play;
    Analysis analysis(board, Analysis::Scope::SensibleLines, runner.solver, runner.book());
    const bool forced = analysis.options().size() == 1;
    if (!forced && analysis.anyReaches(board.turn() == mover ? value : -value, runner.limit) != true) return play;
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
    if (!analysis.rests()[option.rest].value.exact()) add(analysis.rests()[option.rest].graph);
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
  Runner runner(job);
  Analysis analysis(board, scopeOf(job), runner.solver, runner.book());
  const auto& options = analysis.options();
  runner.progress = [&] {
    const auto exact =
        std::ranges::count_if(options, [&](const auto& option) { return analysis.bounds(option).exact(); });
    return SolveProgress{analysis.value(), static_cast<int>(exact), runner.solver.examined()};
  };
  Solution solution;
  solution.finished =
      analysis.solve(runner.limit) && (!job.allLines || std::ranges::all_of(options, [&](const auto& option) {
        return analysis.solveLine(option, runner.limit);
      }));
  solution.value = consistent(analysis.value());
  if (!board.over()) solution.lines = linesOf(analysis, job.allLines);
  if (!board.over() && job.withPlay && analysis.solved()) {
    solution.play = bestPlay(board, analysis.bestProved().line, solution.value.low, runner);
  }
  solution.examined = runner.solver.examined();
  runner.checkpoint();
  return solution;
}

ShardSolution solveShard(const Board& board, const SolveJob& job, int index, int count) {
  requireTwoPlayers(board);
  if (!fitsGraph(board)) throw tooLarge();
  // Every shard must split the job alike, whatever its checkpoint knows.
  Solver blank(0, builtInModel());
  Runner runner(job);
  const Analysis analysis(board, scopeOf(job), blank, runner.book());
  ShardSolution solution;
  runner.progress = [&] {
    return SolveProgress{analysis.value(), static_cast<int>(solution.parts.size()), runner.solver.examined()};
  };
  solution.finished = true;
  int dealt = 0;
  for (const auto& key : frontierOf(analysis, count)) {
    if (dealt++ % count != index) continue;
    const Bounds value = runner.solver.value(graphOf(key), runner.limit);
    solution.finished = value.exact();
    if (!solution.finished) break;
    solution.parts.push_back({key, value.low});
  }
  solution.examined = runner.solver.examined();
  runner.checkpoint();
  return solution;
}

}  // namespace kibitzer::dots

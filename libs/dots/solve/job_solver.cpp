#include "dots/solve/job_solver.h"

#include <algorithm>

#include "core/cpu.h"
#include "dots/graph/key.h"

namespace kibitzer::dots {
namespace {

constexpr size_t kUsualMemoryMiB = 2048;
constexpr size_t kMostCheckpointBytes = size_t{128} << 20;
constexpr size_t kGuideBytes = size_t{64} << 20;

size_t memoryOf(const SolveJob& job) {
  return job.effort.memoryMiB.value_or(std::min(kUsualMemoryMiB, spareMemoryMiB())) << 20;
}
size_t checkpointBytesOf(const SolveJob& job) {
  return job.checkpoint ? std::min(memoryOf(job) / 32, kMostCheckpointBytes) : 0;
}
/// A checkpoint is in memory up to three times over while it is written.
size_t solverBytesOf(const SolveJob& job) { return memoryOf(job) - memoryOf(job) / 16 - 4 * checkpointBytesOf(job); }

}  // namespace

JobSolver::JobSolver(const SolveJob& job)
    : job_(job),
      limit_{job.effort.deadline(), job.effort.work.value_or(Limit().examined)},
      solver_(makeSolver(solverBytesOf(job))) {
  solver_->setThreads(job.effort.sharingThreads());
  if (job.resumeFrom) {
    ByteReader reader(unseal(kCheckpointFile, *job.resumeFrom).payload);
    solver_->load(reader);
  }
  rememberParts(job.solvedParts, *solver_);
  // A checkpoint that cannot be written is better found now than after an hour.
  if (!job.resumeFrom) checkpoint();
}

void JobSolver::guide(Analysis& analysis) {
  constexpr double kLeastWork = 2000;
  constexpr double kMostWork = 1e6;
  constexpr double kPositionsASecond = 5e5;
  double work = std::min({0.02 * likelyWork(analysis.graph()), kMostWork, static_cast<double>(limit_.examined) / 10});
  if (const auto seconds = job_.effort.seconds) work = std::min(work, kPositionsASecond * *seconds / 10);
  if (work < kLeastWork || analysis.options().empty() || analysis.value().exact()) return;
  Effort effort;
  effort.work = static_cast<uint64_t>(work);
  effort.stop = job_.effort.stop;
  Budget budget(effort);
  const size_t bytes = std::min(memoryOf(job_) / 32, kGuideBytes);
  Nimstring nimstring(bytes / 8);
  const SearchTools tools{*builtInNetwork(), *solver_, nimstring, bytes};
  // Where the lines seem alike, the solver's own order is better, since it prefers those that are cheap to prove.
  const Estimates estimates = estimateLines(analysis.board(), effort, tools, 1, budget);
  if (estimates.opinion) preferEstimates(estimates, analysis);
}

void JobSolver::reportWith(std::function<SolveProgress()> progress) {
  solver_->setProgressCallback([this, progress = std::move(progress)] {
    if (job_.progress) job_.progress(progress());
    // Unless it is told how often to save, it spends no more than a thirtieth of its time on that.
    if (sinceCheckpoint_.seconds() >= job_.checkpointSeconds.value_or(std::max(60.0, 30 * secondsToSave_)))
      checkpoint();
  });
}

void JobSolver::checkpoint() {
  if (!job_.checkpoint || (job_.checkpointIsDue && !job_.checkpointIsDue())) return;
  const Stopwatch watch;
  ByteWriter writer;
  solver_->save(writer, checkpointBytesOf(job_));
  job_.checkpoint(seal(kCheckpointFile, writer.bytes()));
  secondsToSave_ = watch.seconds();
  sinceCheckpoint_ = {};
}

void rememberParts(std::span<const Subproblem> parts, Solver& solver) {
  std::vector<Graph> graphs;
  for (const auto& [key, value] : parts) {
    const Graph& graph = graphs.emplace_back(graphOf(key));
    const auto possible = [&](int bound) {
      return std::abs(bound) <= graph.boxes() && sameParity(bound, graph.boxes());
    };
    if (value.empty() || !possible(value.low) || !possible(value.high)) {
      throw InputError(Message("dots_solver.impossible_value"));
    }
    solver.remember(graph, value);
  }
  // A claim that was split up follows from those one move on, which are smaller.
  std::ranges::stable_sort(graphs, {}, [](const Graph& graph) { return graph.links() + graph.boxes(); });
  for (const Graph& graph : graphs) {
    Bounds best = Bounds::exactly(-graph.boxes());
    graph.forEachChild([&](const Graph& child, Capturable given) {
      const Bounds value = -given.worth(solver.known(child));
      best = {std::max(best.low, value.low), std::max(best.high, value.high)};
    });
    solver.remember(graph, best);
  }
}

void requireTwoPlayers(const Board& board) {
  if (board.players() != 2) throw InputError(Message("dots_solver.two_players_only", {{"players", board.players()}}));
}

InputError pastTheSolversReach() {
  return InputError(Message("dots_solver.too_large", {{"most", kMostJunctionsInAPart}}));
}

}  // namespace kibitzer::dots

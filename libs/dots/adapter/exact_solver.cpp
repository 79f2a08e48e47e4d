#include "dots/adapter/exact_solver.h"

#include "dots/position.h"
#include "dots/solve/solve.h"

namespace kibitzer::dots {
namespace {

service::Range rangeOf(Bounds bounds) { return {bounds.low, bounds.high}; }

SolveJob jobOf(const service::SolveQuestion& question) {
  SolveJob job{question.effort, question.all, question.book, !question.solvedParts, question.resultOnly};
  if (question.progress) {
    job.progress = [&](const SolveProgress& soFar) {
      question.progress(rangeOf(soFar.value), soFar.linesSolved, soFar.examined);
    };
  }
  job.resumeFrom = question.resumeFrom;
  job.checkpoint = question.checkpoint;
  job.checkpointSeconds = question.checkpointSeconds;
  job.checkpointIsDue = question.checkpointIsDue;
  if (question.solvedParts) {
    for (const auto& [key, value] : *question.solvedParts) {
      job.solvedParts.push_back({key, {value.atLeast, value.atMost}});
    }
  }
  return job;
}

class DotsExactSolver final : public service::ExactSolver {
 public:
  service::SolveAnswer solve(const Position& position, const service::SolveQuestion& question) const override {
    Solution solution = dots::solve(boardOf(position), jobOf(question));
    service::SolveAnswer answer{solution.finished, rangeOf(solution.value), {}, {}, std::move(solution.play)};
    for (SolvedLine& line : solution.lines) {
      answer.timed.advice.moves.push_back(std::move(line.rated));
      answer.ranges.push_back(rangeOf(line.bounds));
    }
    answer.timed.advice.examined = solution.examined;
    return answer;
  }

  Shard solveShard(const Position& position, const service::SolveQuestion& question, int index,
                   int count) const override {
    const ShardSolution solution = dots::solveShard(boardOf(position), jobOf(question), index, count);
    Shard shard{solution.finished, {}, solution.examined};
    for (const auto& [key, value] : solution.parts) shard.parts.push_back({key, rangeOf(value)});
    return shard;
  }

  const FileKind& checkpointKind() const override { return kCheckpointFile; }
};

}  // namespace

const service::ExactSolver& exactSolver() {
  static const DotsExactSolver kSolver;
  return kSolver;
}

}  // namespace kibitzer::dots

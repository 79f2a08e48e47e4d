#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/container.h"
#include "dots/graph/bounds.h"
#include "dots/rules/board.h"
#include "game/bot.h"

// The whole job of `kibitzer solve`. Values are the mover's final margin.
namespace kibitzer::dots {

constexpr FileKind kCheckpointFile{"KBZDOTSC", 2, "binary.kind.solve_checkpoint"};

struct SolveProgress {
  Bounds value;
  int linesSolved = 0;  ///< those with an exact value
  uint64_t examined = 0;
};

/// A part of a solve: a graph, as its key, and what is proved of the mover's margin in it.
struct Subproblem {
  std::vector<uint16_t> key;
  Bounds value;
};

struct SolveJob {
  Effort effort;  ///< its time, work, threads, memory and stop
  bool allLines = false;
  bool useBook = true;
  bool withPlay = true;
  bool resultOnly = false;  ///< whether the mover wins, ties or loses, and not by how much
  std::function<void(const SolveProgress&)> progress = nullptr;

  /// The bytes of a checkpoint. It holds nothing but proved facts, so it may come from any position.
  std::optional<std::string> resumeFrom = std::nullopt;
  /// Given a checkpoint at the end, and on the way every `checkpointSeconds`.
  std::function<void(const std::string&)> checkpoint = nullptr;
  std::optional<double> checkpointSeconds = std::nullopt;
  /// If set, a checkpoint is made only while this is true, and not of a solve that is finished.
  std::function<bool()> checkpointIsDue = nullptr;
  /// What shards of this job have found.
  std::vector<Subproblem> solvedParts = {};
};

struct SolvedLine {
  RatedMove rated;
  Bounds bounds;
};

struct Solution {
  bool finished = false;
  Bounds value;
  std::vector<SolvedLine> lines;  ///< best first: one, or all
  std::vector<std::string> play;  ///< best play for both sides, or its first line alone if the limit came
  uint64_t examined = 0;
};

/// Throws InputError unless there are two players, and for a position too large to try without a time or work limit.
Solution solve(const Board& board, const SolveJob& job);

struct ShardSolution {
  bool finished = false;
  std::vector<Subproblem> parts;
  uint64_t examined = 0;
};

/// Solves the share of shard `index`, from 0, of `count`. With all shards' parts, solve() has next to nothing to do,
/// unless the plan has guessed a move wrong. Another round of shards, given those parts, then goes on from them.
ShardSolution solveShard(const Board& board, const SolveJob& job, int index, int count);

}  // namespace kibitzer::dots

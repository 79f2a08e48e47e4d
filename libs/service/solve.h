#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/container.h"
#include "service/advise.h"

// Exact values. Everything here throws InputError for a position that no solver takes.
namespace kibitzer::service {

/// The least and the most that a value can be.
struct Range {
  int atLeast = 0;
  int atMost = 0;
};

/// A position on the way to the one asked about, by the solver's own key, with what is proved of its value.
struct SolvedPart {
  std::vector<uint16_t> key;
  Range value;
};

struct SolveQuestion {
  Effort effort;
  bool all = false;
  bool book = true;
  bool resultOnly = false;
  /// Told the position's bounds, the number of lines or parts that are solved, and the positions examined.
  std::function<void(Range, int, uint64_t)> progress = nullptr;
  std::optional<std::string> resumeFrom = std::nullopt;  ///< the bytes of a checkpoint
  std::function<void(const std::string&)> checkpoint = nullptr;
  std::optional<double> checkpointSeconds = std::nullopt;
  /// If set, a checkpoint is made only while this is true, and not of a solve that is finished.
  std::function<bool()> checkpointIsDue = nullptr;
  Language language = kEnglish;
  std::optional<std::vector<SolvedPart>> solvedParts = std::nullopt;  ///< what shards found; then no play is wanted

  /// There is no time limit unless the question gives one.
  static SolveQuestion of(const Question& question, bool book);
};

struct SolveAnswer {
  bool finished = false;
  Range value;
  TimedAdvice timed;
  std::vector<Range> ranges;  ///< one for each move
  std::vector<std::string> play;
};

/// What the adapter of a game with exact values offers.
class ExactSolver {
 public:
  struct Shard {
    bool finished = false;
    std::vector<SolvedPart> parts;
    uint64_t examined = 0;
  };

  virtual ~ExactSolver() = default;
  /// Leaves the seconds and the coach's reasons to the caller.
  virtual SolveAnswer solve(const Position& position, const SolveQuestion& question) const = 0;
  /// `index` counts from 0.
  virtual Shard solveShard(const Position& position, const SolveQuestion& question, int index, int count) const = 0;
  virtual const FileKind& checkpointKind() const = 0;
};

const ExactSolver& solverOf(const Game& game);

SolveAnswer solve(const GameFile& file, const SolveQuestion& question);
protocol::Solution solveAnswer(const GameFile& file, const SolveAnswer& solved, Language language);

struct SolvedShard {
  bool finished = false;
  std::string line;  ///< JSON
};

/// `index` counts from 1.
SolvedShard solveShard(const GameFile& file, const SolveQuestion& question, int index, int count);
bool looksLikeSolveShard(std::string_view firstBytes);

/// Collects the shards of one solve.
class ShardMerger {
 public:
  /// Throws InputError for a shard that is damaged, unfinished, repeated or from another job.
  void add(std::string_view json);
  // These throw InputError if a shard is missing.
  /// Proves whatever the shards have left open, within the effort.
  std::pair<GameFile, SolveAnswer> merge(const Effort& effort) const;
  const std::vector<SolvedPart>& parts() const;

 private:
  std::string position_;
  bool all_ = false;
  bool book_ = true;
  bool resultOnly_ = false;
  std::vector<bool> present_;
  std::vector<SolvedPart> parts_;
  uint64_t examined_ = 0;
  double seconds_ = 0;
};

}  // namespace kibitzer::service

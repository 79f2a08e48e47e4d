#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "service/advise.h"

// Exact values in two-player Dots and Boxes. Everything here throws InputError for any other position.
namespace kibitzer::service {

/// The least and the most that a value can be.
struct Range {
  int atLeast = 0;
  int atMost = 0;
};

struct SolveQuestion {
  Effort effort;
  bool all = false;
  bool book = true;
  /// Told the position's bounds, the number of lines or parts that are solved, and the positions examined.
  std::function<void(Range, int, uint64_t)> progress = nullptr;
  std::optional<std::string> resumeFrom = std::nullopt;  ///< the bytes of a checkpoint
  std::function<void(const std::string&)> checkpoint = nullptr;
  std::optional<double> checkpointSeconds = std::nullopt;
  Language language = kEnglish;

  /// From `all`, `no-book`, `language` and the thinking, which has no time limit unless it says so.
  static SolveQuestion read(const Options& options, const Thinking& thinking);
};

struct SolveAnswer {
  bool finished = false;
  Range value;
  TimedAdvice timed;
  std::vector<Range> ranges;  ///< one for each move
  std::vector<std::string> play;
};

/// Throws InputError unless the bytes are a sound checkpoint.
void checkCheckpoint(std::string_view bytes);

SolveAnswer solve(const GameFile& file, const SolveQuestion& question);
Json solveJson(const GameFile& file, const SolveAnswer& answer);
std::string solveLine(const GameFile& file, const SolveAnswer& answer);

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
  /// Throws InputError if a shard is missing.
  std::pair<GameFile, SolveAnswer> merge() const;

 private:
  std::string position_;
  bool all_ = false;
  bool book_ = true;
  std::vector<bool> present_;
  std::vector<std::pair<std::vector<uint16_t>, int>> parts_;
  uint64_t examined_ = 0;
  double seconds_ = 0;
};

}  // namespace kibitzer::service

#pragma once

#include <span>
#include <string>
#include <vector>

#include "service/solve.h"

// The files that jobs with --shard leave.
namespace kibitzer::cli {

enum class ShardKind { Match, Tournament, Solve };

struct ShardFiles {
  ShardKind kind;
  std::vector<std::string> paths;
};

/// The shards among some files and folders. Throws FileError unless each has some, and all are of one kind.
ShardFiles shardsAt(std::span<const std::string> paths);
service::ShardMerger readSolveShards(std::span<const std::string> paths);

}  // namespace kibitzer::cli

#include "shard_files.h"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "input.h"
#include "match/records.h"
#include "match/tournament/journal.h"

namespace kibitzer::cli {
namespace {

std::optional<ShardKind> shardKindOf(const std::filesystem::path& path) {
  if (!std::filesystem::is_regular_file(path)) return std::nullopt;
  std::string firstBytes(64, '\0');
  std::ifstream file(path, std::ios::binary);
  firstBytes.resize(file.read(firstBytes.data(), std::ssize(firstBytes)).gcount());
  if (match::looksLikeMatch(firstBytes)) return ShardKind::Match;
  if (match::TournamentJournal::looksLikeOne(firstBytes)) return ShardKind::Tournament;
  return service::looksLikeSolveShard(firstBytes) ? std::optional(ShardKind::Solve) : std::nullopt;
}

/// A file, or the files of a folder that are shards.
std::vector<std::string> shardsIn(const std::string& path) {
  if (!std::filesystem::exists(path)) throw FileError(path, InputError(Message("merge.no_such_path")));
  std::vector<std::string> shards;
  if (std::filesystem::is_directory(path)) {
    for (const auto& entry : std::filesystem::directory_iterator(path)) {
      if (shardKindOf(entry.path())) shards.push_back(entry.path().string());
    }
  } else if (shardKindOf(path)) {
    shards.push_back(path);
  }
  if (shards.empty()) throw FileError(path, InputError(Message("merge.no_shard")));
  std::ranges::sort(shards);
  return shards;
}

}  // namespace

ShardFiles shardsAt(std::span<const std::string> paths) {
  std::vector<std::string> shards;
  for (const std::string& path : paths) std::ranges::move(shardsIn(path), std::back_inserter(shards));
  const auto kind = shardKindOf(shards.front());
  for (const std::string& shard : shards) {
    if (!kind || shardKindOf(shard) != kind) {
      throw FileError(shard, InputError(Message("merge.other_kind", {{"other", shards.front()}})));
    }
  }
  return {*kind, std::move(shards)};
}

service::ShardMerger readSolveShards(std::span<const std::string> paths) {
  service::ShardMerger merger;
  for (const std::string& path : paths) loadFile(path, [&](const std::string& bytes) { merger.add(bytes); });
  return merger;
}

}  // namespace kibitzer::cli

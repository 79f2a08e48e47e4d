#include "cascadia/train/folder.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "cascadia/train/curve.h"
#include "cascadia/train/shard.h"
#include "core/files.h"
#include "text/words.h"

namespace kibitzer::cascadia {
namespace {

constexpr size_t kMaxCheckpointBytes = size_t{256} << 20;
constexpr size_t kMaxShardBytes = size_t{1280} << 20;
constexpr int kMostShards = 1000;

template <class Read>
auto readNaming(const std::string& path, size_t maxBytes, Read read) {
  try {
    return read(readFile(path, maxBytes));
  } catch (const InputError& error) {
    throw InputError(Message("file.at_path", {{"path", text::printable(path)}, {"cause", error.message()}}));
  }
}

/// What a shard's name says.
struct ShardFile {
  std::filesystem::path path;
  int64_t round;  ///< the games that the run had learnt from when it was played
  int count;
};

std::vector<ShardFile> shardsIn(const std::filesystem::path& folder) {
  std::vector<ShardFile> shards;
  if (!std::filesystem::is_directory(folder)) return shards;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::string name = entry.path().filename().string();
    const std::vector<std::string_view> words = text::split(name, "-");
    if (words.size() != 5 || words[0] != "lessons" || words[3] != "of") continue;
    const std::optional<int64_t> round = text::toInteger(words[1]);
    const int64_t count = text::toInteger(words[4]).value_or(0);
    if (round && count >= 1 && count <= kMostShards) shards.push_back({entry.path(), *round, static_cast<int>(count)});
  }
  return shards;
}

}  // namespace

std::unique_ptr<Trainer> TrainingFolder::resume() const {
  if (!std::filesystem::exists(checkpointPath())) {
    if (!std::filesystem::exists(modelPath())) return nullptr;
    throw InputError(Message("training.no_checkpoint", {{"path", text::printable(modelPath())}}));
  }
  return readNaming(checkpointPath(), kMaxCheckpointBytes,
                    [](std::string_view bytes) { return Trainer::fromCheckpoint(bytes); });
}

void TrainingFolder::save(const Trainer& trainer) const {
  std::filesystem::create_directories(path_);
  writeFileAtomically(checkpointPath(), trainer.checkpoint());
  writeFileAtomically(modelPath(), trainer.model().toBytes());
  writeFileAtomically(curvePath(), curveSvg(trainer));
}

std::string TrainingFolder::shardPath(int64_t firstGame, int index, int count) const {
  return (path_ / fmt::format("lessons-{}-{}-of-{}", firstGame, index, count)).string();
}

int64_t TrainingFolder::playShard(const Trainer& trainer, int index, int count, int64_t games, int threads) const {
  const int64_t first = trainer.games() + index - 1;
  games = std::clamp<int64_t>((trainer.plan().games - first + count - 1) / count, 0, games);
  const std::string shard = writeShard(trainer.play(first, count, games, threads), trainer.plan(), first);
  std::filesystem::create_directories(path_);
  writeFileAtomically(shardPath(trainer.games(), index, count), shard);
  return games;
}

void TrainingFolder::learnFromShards(Trainer& trainer, int count, int threads) const {
  const int64_t first = trainer.games();
  for (int index = 1; index <= count; ++index) {
    if (!std::filesystem::exists(shardPath(first, index, count)))
      throw InputError(Message("training.missing_shard", {{"index", index}, {"shards", count}}));
  }
  for (int index = 1; index <= count; ++index) {
    trainer.learn(
        readNaming(shardPath(first, index, count), kMaxShardBytes,
                   [&](std::string_view bytes) { return readShard(bytes, trainer.plan(), first + index - 1); }),
        threads);
  }
}

// The checkpoint is written first and the shards are removed last. So shards of an earlier round tell of a gathering
// that learnt from them but may not have written its model.
void TrainingFolder::gather(Trainer& trainer, int threads) const {
  std::vector<ShardFile> shards = shardsIn(path_);
  std::erase_if(shards, [&](const ShardFile& shard) { return shard.round > trainer.games(); });
  std::set<int> counts;
  for (const ShardFile& shard : shards) {
    if (shard.round == trainer.games()) counts.insert(shard.count);
  }
  const std::string folder = text::printable(path_.string());
  if (shards.empty()) throw InputError(Message("training.no_shards", {{"folder", folder}}));
  if (counts.size() > 1) throw InputError(Message("training.mixed_shards", {{"folder", folder}}));
  if (!counts.empty()) learnFromShards(trainer, *counts.begin(), threads);
  save(trainer);
  for (const ShardFile& shard : shards) std::filesystem::remove(shard.path);
}

}  // namespace kibitzer::cascadia

#include "cascadia/train/shard.h"

#include <algorithm>

#include "core/container.h"

namespace kibitzer::cascadia {
namespace {

constexpr FileKind kShardFile{"KBZCLESN", 2, "binary.kind.cascadia_shard"};

struct ShardHeader {
  TrainingPlan plan;
  int64_t firstGame;
  int64_t games;
};

}  // namespace

std::string writeShard(std::span<const PlayedGame> games, const TrainingPlan& plan, int64_t firstGame) {
  ByteWriter out;
  out.put(ShardHeader{plan, firstGame, std::ssize(games)});
  for (const PlayedGame& game : games) {
    out.put(game.score);
    out.put(static_cast<uint8_t>(game.experiences.size()));
    out.putAll(std::span(game.experiences));
  }
  return seal(kShardFile, out.bytes());
}

std::vector<PlayedGame> readShard(std::string_view bytes, const TrainingPlan& plan, int64_t firstGame) {
  ByteReader in(unseal(kShardFile, bytes).payload);
  const auto header = in.get<ShardHeader>();
  if (header.plan != plan || header.firstGame != firstGame) throw InputError("this shard is from another run");
  std::vector<PlayedGame> games;
  while (std::ssize(games) < header.games) {
    PlayedGame& game = games.emplace_back(PlayedGame{in.get<ScoreSums>(), {}});
    if (!game.score.sound() || game.score.games() != 1) throw InputError("this shard has a score that cannot be");
    game.experiences.resize(in.get<uint8_t>());
    in.getAll(std::span(game.experiences));
    if (!std::ranges::all_of(game.experiences, &Experience::sound))
      throw InputError("this shard has a lesson that cannot be");
  }
  return games;
}

}  // namespace kibitzer::cascadia

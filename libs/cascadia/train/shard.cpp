#include "cascadia/train/shard.h"

#include "cascadia/version1_files.h"

namespace kibitzer::cascadia {
namespace {

constexpr FileKind kShardFile{"KBZCLESN", 3, "binary.kind.cascadia_shard"};

}  // namespace

std::string writeShard(std::span<const PlayedGame> games, const TrainingPlan& plan, int64_t firstGame) {
  ByteWriter out;
  for (const PlayedGame& game : games) {
    assert(game.experiences.size() <= UINT8_MAX);
    out.put(game.score);
    out.put(static_cast<uint8_t>(game.experiences.size()));
    out.putAll(std::span(game.experiences));
  }
  learning::TensorWriter file;
  declareInputs(file);
  TrainingPlan::transfer(file, plan);
  file.tensor("first_game", firstGame);
  file.tensor("games", int64_t{std::ssize(games)});
  file.bytes("records", out.bytes());
  return file.seal(kShardFile);
}

std::vector<PlayedGame> readShard(std::string_view bytes, const TrainingPlan& plan, int64_t firstGame) {
  learning::TensorReader file(kShardFile, bytes, version1Shard);
  TrainingPlan storedPlan;
  int64_t storedFirst = 0;
  int64_t count = 0;
  TrainingPlan::transfer(file, storedPlan);
  file.tensor("first_game", storedFirst);
  file.tensor("games", count);
  ByteReader in(file.bytes("records"));
  file.finish();
  if (storedPlan != plan || storedFirst != firstGame) throw InputError(Message("training.shard_of_another_run"));
  std::vector<PlayedGame> games;
  while (std::ssize(games) < count) {
    PlayedGame& game = games.emplace_back(PlayedGame{in.get<ScoreSums>(), {}});
    if (!game.score.sound() || game.score.games() != 1) throw InputError(Message("training.shard_score"));
    for (int turns = in.get<uint8_t>(); turns > 0; --turns) game.experiences.push_back(readExperience(file, in));
  }
  return games;
}

}  // namespace kibitzer::cascadia

#include "cascadia/train/trainer.h"

#include <algorithm>
#include <atomic>

#include "cascadia/train/self_play.h"
#include "core/parallel.h"

namespace kibitzer::cascadia {
namespace {

constexpr FileKind kCheckpointFile{"KBZCTRAN", 2, "binary.kind.cascadia_checkpoint"};
constexpr int64_t kCurvePoints = 100;

enum Stream : uint8_t { Weights, Games };

}  // namespace

void ScoreSums::add(const ScoreSums& more) {
  standardGames += more.standardGames;
  otherGames += more.otherGames;
  standard += more.standard;
  other += more.other;
}

bool ScoreSums::sound() const {
  const auto possible = [](int64_t count, double sum) {
    return count >= 0 && count <= Trainer::kMostGames && sum >= 0 && sum <= 1000 * static_cast<double>(count);
  };
  return possible(standardGames, standard) && possible(otherGames, other);
}

Trainer::Trainer(TrainingPlan plan) : plan_(plan), optimiser_(deriveSeed(plan.seed, Weights)) { publish(); }

void Trainer::publish() {
  optimiser_.publish(*model_);
  if (!model_->sound()) throw InputError("the training has come to weights that are out of range or not numbers");
}

std::string Trainer::checkpoint() const {
  ByteWriter out;
  out.put(plan_);
  out.put(games_);
  out.put(static_cast<int64_t>(curve_.size()));
  out.putAll(std::span(curve_));
  optimiser_.save(out);
  return seal(kCheckpointFile, out.bytes());
}

std::unique_ptr<Trainer> Trainer::fromCheckpoint(std::string_view bytes) {
  ByteReader in(unseal(kCheckpointFile, bytes).payload);
  auto trainer = std::make_unique<Trainer>(in.get<TrainingPlan>());
  trainer->games_ = in.get<int64_t>();
  const auto points = in.get<int64_t>();
  const int64_t planned = trainer->plan_.games;
  if (planned < 1 || planned > kMostGames || trainer->games_ < 0 || trainer->games_ > planned || points < 0 ||
      points > kCurvePoints) {
    throw InputError("the Cascadia training checkpoint has counts that cannot be");
  }
  trainer->curve_.resize(points);
  in.getAll(std::span(trainer->curve_));
  if (!std::ranges::all_of(trainer->curve_, &ScoreSums::sound))
    throw InputError("the Cascadia training checkpoint has scores that cannot be");
  trainer->optimiser_.load(in);
  trainer->publish();
  return trainer;
}

/// Short at first, when the player improves with every few games.
int64_t Trainer::roundSize() const { return std::clamp<int64_t>(games_ / 16, 8, 192); }

std::vector<PlayedGame> Trainer::playBeside(int64_t firstGame, int64_t stride, int64_t count, int threads,
                                            const std::function<void()>& first) const {
  std::vector<PlayedGame> games(count);
  std::atomic<int64_t> taken = 0;
  runInParallel(static_cast<int>(std::min<int64_t>(threads, count + 1)), [&](int thread) {
    if (thread == 0 && first) first();
    const auto evaluator = std::make_unique<Evaluator>(*model_);
    for (int64_t index = 0; (index = taken++) < count;) {
      Random random(deriveSeed(plan_.seed, Games, firstGame + index * stride));
      const SelfPlayConfig config = SelfPlayConfig::pick(random);
      const double score = playForExperience(*evaluator, config, random.next(), games[index].experiences);
      games[index].score = config.standard() ? ScoreSums{1, 0, score, 0} : ScoreSums{0, 1, 0, score};
    }
  });
  return games;
}

std::vector<PlayedGame> Trainer::play(int64_t first, int64_t stride, int64_t count, int threads) const {
  return playBeside(first, stride, count, threads, {});
}

void Trainer::optimise(std::span<const PlayedGame> games) {
  for (const PlayedGame& game : games) {
    if (finished()) break;
    curve_.resize(games_++ * kCurvePoints / plan_.games + 1);
    curve_.back().add(game.score);
    optimiser_.addToReplay(game.experiences, static_cast<double>(games_) / static_cast<double>(plan_.games));
  }
  optimiser_.optimise(static_cast<double>(games_) / static_cast<double>(plan_.games));
}

void Trainer::playRound(int threads) {
  const int64_t first = games_ + std::ssize(waiting_);
  // The learner changes only its own weights, so the model stands still while the games are played.
  waiting_ = playBeside(first, 1, std::min(roundSize(), plan_.games - first), threads, [&] { optimise(waiting_); });
  publish();
}

void Trainer::learn(std::span<const PlayedGame> games) {
  waiting_.clear();
  while (!games.empty()) {
    const auto count = static_cast<size_t>(std::min(roundSize(), std::ssize(games)));
    optimise(games.first(count));
    publish();
    games = games.subspan(count);
  }
}

}  // namespace kibitzer::cascadia

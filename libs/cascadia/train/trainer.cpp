#include "cascadia/train/trainer.h"

#include <algorithm>
#include <atomic>

#include "cascadia/train/self_play.h"
#include "cascadia/version1_files.h"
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

Trainer::Trainer(TrainingPlan plan) : plan_(plan), optimiser_(Optimiser::create(deriveSeed(plan.seed, Weights))) {
  optimiser_->publish();
}

std::string Trainer::checkpoint() const {
  std::vector<std::array<double, 2>> scores;
  std::vector<std::array<int64_t, 2>> games;
  for (const ScoreSums& point : curve_) {
    scores.push_back({point.standard, point.other});
    games.push_back({point.standardGames, point.otherGames});
  }
  learning::TensorWriter file;
  TrainingPlan::transfer(file, plan_);
  file.tensor("games", games_);
  file.list("curve.scores", scores);
  file.list("curve.games", games);
  optimiser_->save(file);
  return file.seal(kCheckpointFile);
}

std::unique_ptr<Trainer> Trainer::fromCheckpoint(std::string_view bytes) {
  learning::TensorReader file(kCheckpointFile, bytes, version1Checkpoint);
  TrainingPlan plan;
  TrainingPlan::transfer(file, plan);
  auto trainer = std::make_unique<Trainer>(plan);
  std::vector<std::array<double, 2>> scores;
  std::vector<std::array<int64_t, 2>> games;
  file.tensor("games", trainer->games_);
  file.list("curve.scores", scores);
  file.list("curve.games", games);
  if (plan.games < 1 || plan.games > kMostGames || trainer->games_ < 0 || trainer->games_ > plan.games ||
      games.size() > kCurvePoints || scores.size() != games.size()) {
    throw InputError(Message("training.checkpoint_counts"));
  }
  for (size_t point = 0; point < games.size(); ++point)
    trainer->curve_.push_back({games[point][0], games[point][1], scores[point][0], scores[point][1]});
  if (!std::ranges::all_of(trainer->curve_, &ScoreSums::sound)) throw InputError(Message("training.checkpoint_scores"));
  trainer->optimiser_->load(file);
  file.finish();
  trainer->optimiser_->publish();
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
    const std::unique_ptr<Recorder> recorder = optimiser_->newRecorder();
    for (int64_t index = 0; (index = taken++) < count;) {
      Random random(deriveSeed(plan_.seed, Games, firstGame + index * stride));
      const SelfPlayConfig config = SelfPlayConfig::pick(random);
      const double score = playForExperience(*recorder, config, random.next(), games[index].experiences);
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
    optimiser_->addToReplay(game.experiences, static_cast<double>(games_) / static_cast<double>(plan_.games));
  }
  optimiser_->optimise(static_cast<double>(games_) / static_cast<double>(plan_.games));
}

void Trainer::playRound(int threads) {
  const int64_t first = games_ + std::ssize(waiting_);
  waiting_ = playBeside(first, 1, std::min(roundSize(), plan_.games - first), threads, [&] { optimise(waiting_); });
  optimiser_->publish();
}

void Trainer::learn(std::span<const PlayedGame> games) {
  waiting_.clear();
  while (!games.empty()) {
    const auto count = static_cast<size_t>(std::min(roundSize(), std::ssize(games)));
    optimise(games.first(count));
    optimiser_->publish();
    games = games.subspan(count);
  }
}

}  // namespace kibitzer::cascadia

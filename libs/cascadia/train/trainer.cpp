#include "cascadia/train/trainer.h"

#include <algorithm>
#include <utility>

#include "cascadia/train/self_play.h"
#include "cascadia/version1_files.h"
#include "core/parallel.h"

namespace kibitzer::cascadia {
namespace {

constexpr FileKind kCheckpointFile{"KBZCTRAN", 3, "binary.kind.cascadia_checkpoint"};
constexpr uint32_t kFirstExtensible = 3;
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

Trainer::Trainer(TrainingPlan plan, const Model* start)
    : plan_(plan), optimiser_(Optimiser::create(deriveSeed(plan.seed, Weights))) {
  if (start != nullptr) optimiser_->startFrom(*start);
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
  file.tensor("extended_at", extendedAt_);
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
  if (file.version() >= kFirstExtensible) file.tensor("extended_at", trainer->extendedAt_);
  file.list("curve.scores", scores);
  file.list("curve.games", games);
  if (plan.games < 1 || plan.games > kMostGames || trainer->games_ < 0 || trainer->games_ > plan.games ||
      trainer->extendedAt_ < 0 || trainer->extendedAt_ > trainer->games_ || trainer->extendedAt_ == plan.games ||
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

double Trainer::progress() const {
  return static_cast<double>(games_ - extendedAt_) / static_cast<double>(plan_.games - extendedAt_);
}

void Trainer::extend(int64_t games) {
  assert(games > plan_.games);
  const std::vector<ScoreSums> points = std::exchange(curve_, {});
  for (int64_t point = 0; point < std::ssize(points); ++point) {
    curve_.resize(point * plan_.games / games + 1);
    curve_.back().add(points[point]);
  }
  plan_.games = games;
  extendedAt_ = games_;
}

std::vector<PlayedGame> Trainer::play(int64_t first, int64_t stride, int64_t count, int threads) const {
  std::vector<PlayedGame> games(count);
  std::vector<std::unique_ptr<Recorder>> recorders(threads);
  forEachInParallel(static_cast<int>(count), threads, [&](int index, int thread) {
    if (!recorders[thread]) recorders[thread] = optimiser_->newRecorder();
    Random random(deriveSeed(plan_.seed, Games, first + index * stride));
    const SelfPlayConfig config = SelfPlayConfig::pick(random);
    const double score = playForExperience(*recorders[thread], config, random.next(), games[index].experiences);
    games[index].score = config.standard() ? ScoreSums{1, 0, score, 0} : ScoreSums{0, 1, 0, score};
  });
  return games;
}

void Trainer::playRound(int threads) {
  learn(play(games_, 1, std::min(roundSize(), plan_.games - games_), threads), threads);
}

void Trainer::learn(std::span<const PlayedGame> games, int threads) {
  while (!games.empty() && !finished()) {
    const auto count = static_cast<size_t>(std::min({roundSize(), int64_t{std::ssize(games)}, plan_.games - games_}));
    for (const PlayedGame& game : games.first(count)) {
      curve_.resize(games_++ * kCurvePoints / plan_.games + 1);
      curve_.back().add(game.score);
      optimiser_->addToReplay(game.experiences, progress());
    }
    optimiser_->optimise(progress(), threads);
    optimiser_->publish();
    games = games.subspan(count);
  }
}

}  // namespace kibitzer::cascadia

#include "cascadia/train/optimiser.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "cascadia/train/network/prior_training.h"
#include "cascadia/train/network/recorder.h"
#include "cascadia/train/network/trainable_network.h"
#include "core/parallel.h"

namespace kibitzer::cascadia {
namespace {

constexpr float kFirstRate = 2e-4F;
constexpr float kLastRate = 3e-6F;
constexpr float kRowDecay = 0.1F;
/// The cell network has few weights and sees each of them often, so it can learn faster.
constexpr float kCellRateFactor = 10;
constexpr float kCellRowDecay = 0.03F;
constexpr int kBatch = 512;
/// How often an experience is trained on, on average.
constexpr size_t kRepeats = 3;
constexpr size_t kReplayCapacity = 120'000;
/// The weight of an error in how a draft differs from the others of its turn, against that of an error in a value.
constexpr float kContrast = 6;
/// A run that starts from a model counts as having made this many steps.
constexpr uint64_t kStepsOfAModel = 10'000;
/// How far each step moves the running average of the weights, once a run is well under way.
constexpr float kBlend = 0.001F;

class NetworkOptimiser final : public Optimiser {
 public:
  explicit NetworkOptimiser(uint64_t seed);

  void startFrom(const Model& model) override;
  void addToReplay(std::span<const Experience> experiences, double progress) override;
  void optimise(double progress, int threads) override;
  void publish() override;
  const Model& model() const override { return model_; }
  std::unique_ptr<Recorder> newRecorder() const override { return makeRecorder(model_); }
  void save(learning::TensorWriter& file) const override;
  void load(learning::TensorReader& file) override;

 private:
  /// A network, with room for a pass for each draft of a batch.
  template <class Shape>
  struct Learner : TrainableNetwork<Shape> {
    using TrainableNetwork<Shape>::TrainableNetwork;
    std::vector<typename Learner::Pass> passes{size_t{kBatch} * Experience::kMostDrafts};
  };

  float boost() const;
  void findErrors(const Experience& experience, int firstPass);
  void step(float rate, int threads);

  Random random_;
  Learner<HabitatShape> habitat_;
  Learner<WildlifeShape> wildlife_;
  Learner<CellShape> cells_;
  PriorModel prior_ = startingPrior();
  NetworkModel model_;
  uint64_t steps_ = 0;
  uint64_t publishedSteps_ = 0;
  std::vector<Experience> replay_;
  uint64_t added_ = 0;
  uint64_t pending_ = 0;  ///< added since the last training
};

NetworkOptimiser::NetworkOptimiser(uint64_t seed)
    : random_(seed), habitat_(random_, 1.3F), wildlife_(random_, 3.2F), cells_(random_, 0) {
  replay_.reserve(kReplayCapacity);
}

void NetworkOptimiser::startFrom(const Model& model) {
  const auto& networks = dynamic_cast<const NetworkModel&>(model);
  habitat_.startFrom(networks.habitat);
  wildlife_.startFrom(networks.wildlife);
  // A network of zeros could never learn.
  if (networks.cells.second != decltype(networks.cells.second)()) cells_.startFrom(networks.cells);
  prior_ = networks.prior;
  steps_ = publishedSteps_ = kStepsOfAModel;
}

void NetworkOptimiser::addToReplay(std::span<const Experience> experiences, double progress) {
  for (const Experience& experience : experiences) {
    trainPrior(prior_, experience, progress);
    if (replay_.size() < kReplayCapacity) replay_.emplace_back();
    replay_[added_++ % replay_.size()] = experience;
  }
  pending_ += experiences.size();
}

void NetworkOptimiser::findErrors(const Experience& experience, int firstPass) {
  const auto habitat = std::span(habitat_.passes).subspan(firstPass, Experience::kMostDrafts);
  const auto wildlife = std::span(wildlife_.passes).subspan(firstPass, Experience::kMostDrafts);
  const auto cells = std::span(cells_.passes).subspan(firstPass, Experience::kMostDrafts);
  for (int draft = 0; draft < Experience::kMostDrafts; ++draft) {
    habitat[draft].input = nullptr;
    wildlife[draft].input = nullptr;
    cells[draft].input = nullptr;
  }
  const float bonusWeight = experience.forBonuses != 0 ? 0.5F : 0;
  if (experience.turnsLeft == 0) {
    habitat_.forward(experience.drafts[0].inputs.habitat, 0, habitat[0]);
    habitat_.backward({0, bonusWeight * (habitat[0].output[1] - experience.habitatTarget[1])}, habitat[0]);
    return;
  }

  std::array<Value, Experience::kMostDrafts> excess;
  Value mean;
  for (int draft = 0; draft < experience.draftCount; ++draft) {
    const auto& [gained, inputs, unused] = experience.drafts[draft];
    habitat_.forward(inputs.habitat, experience.turnsLeft, habitat[draft]);
    wildlife_.forward(inputs.wildlife, experience.turnsLeft, wildlife[draft]);
    cells_.forward(inputs.cells, experience.turnsLeft, cells[draft]);
    excess[draft] = {habitat[draft].output[0] + wildlife[draft].output[0] + cells[draft].output[0] - gained.base,
                     habitat[draft].output[1] - gained.bonus};
    mean.base += excess[draft].base / static_cast<float>(experience.draftCount);
    mean.bonus += excess[draft].bonus / static_cast<float>(experience.draftCount);
  }
  for (int draft = 0; draft < experience.draftCount; ++draft) {
    float corridors = kContrast * (excess[draft].base - mean.base);
    float rest = corridors;
    float bonus = kContrast * (excess[draft].bonus - mean.bonus);
    if (draft == 0) {
      corridors += habitat[0].output[0] - experience.habitatTarget[0];
      bonus += habitat[0].output[1] - experience.habitatTarget[1];
      rest += wildlife[0].output[0] + cells[0].output[0] - experience.wildlifeTarget;
    }
    habitat_.backward({corridors, bonusWeight * bonus}, habitat[draft]);
    wildlife_.backward({rest}, wildlife[draft]);
    cells_.backward({rest}, cells[draft]);
  }
}

void NetworkOptimiser::step(float rate, int threads) {
  std::vector<std::function<void()>> parts;
  const auto add = [&](auto& network, float ownRate, float decay) {
    network.beginStep();
    for (int part = 0; part < network.kParts; ++part)
      parts.emplace_back([=, &network] { network.step(part, network.passes, ownRate, decay); });
  };
  add(cells_, rate * kCellRateFactor, kCellRowDecay);
  add(wildlife_, rate, kRowDecay);
  add(habitat_, rate, kRowDecay);
  forEachInParallel(static_cast<int>(parts.size()), threads, [&](int part, int /*thread*/) { parts[part](); });
}

/// A new network has far to go, and its first steps may be long.
float NetworkOptimiser::boost() const { return 1 + 3 * 500 / (500 + static_cast<float>(steps_)); }

void NetworkOptimiser::optimise(double progress, int threads) {
  const float rate = std::lerp(kFirstRate, kLastRate, static_cast<float>(progress)) * boost();
  // Early experiences come from a far weaker player, so only the latest quarter is sampled.
  const auto recent = static_cast<int>(std::min<uint64_t>(replay_.size(), added_ / 4 + pending_));
  const uint64_t batches = (std::exchange(pending_, 0) * kRepeats + kBatch - 1) / kBatch;
  std::array<const Experience*, kBatch> batch;
  for (uint64_t number = 0; number < batches; ++number, ++steps_) {
    for (const Experience*& chosen : batch) chosen = &replay_[(added_ - 1 - random_.below(recent)) % replay_.size()];
    forEachInParallel(kBatch, threads,
                      [&](int index, int /*thread*/) { findErrors(*batch[index], index * Experience::kMostDrafts); });
    step(rate, threads);
  }
}

void NetworkOptimiser::publish() {
  const auto fresh = static_cast<float>(steps_ - publishedSteps_);
  const float part = std::min(1.0F, fresh * std::max(kBlend, 8.0F / static_cast<float>(steps_ + 1)));
  publishedSteps_ = steps_;
  habitat_.publish(part, model_.habitat);
  wildlife_.publish(part, model_.wildlife);
  cells_.publish(part, model_.cells);
  model_.prior = prior_;
  if (!model_.sound()) throw InputError(Message("training.diverged"));
}

void NetworkOptimiser::save(learning::TensorWriter& file) const {
  file.tensor("random", std::bit_cast<uint64_t>(random_));
  file.tensor("steps", steps_);
  PriorModel::transfer(file, prior_, true);
  habitat_.save(file);
  wildlife_.save(file);
  cells_.save(file);
}

void NetworkOptimiser::load(learning::TensorReader& file) {
  uint64_t random = 0;
  file.tensor("random", random);
  random_ = std::bit_cast<Random>(random);
  file.tensor("steps", steps_);
  publishedSteps_ = steps_;
  const bool withCells = file.version() >= kVersionWithCells;
  PriorModel::transfer(file, prior_, withCells);
  habitat_.load(file);
  wildlife_.load(file);
  if (withCells) cells_.load(file);
}

}  // namespace

std::unique_ptr<Optimiser> Optimiser::create(uint64_t seed) { return std::make_unique<NetworkOptimiser>(seed); }

}  // namespace kibitzer::cascadia

#include "cascadia/train/optimiser.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "cascadia/train/network/recorder.h"
#include "cascadia/train/network/trainable_network.h"

namespace kibitzer::cascadia {
namespace {

constexpr float kFirstRate = 3e-4F;
constexpr float kLastRate = 3e-6F;
constexpr size_t kBatch = 1024;
/// How often an experience is trained on, on average.
constexpr size_t kRepeats = 3;
constexpr size_t kReplayCapacity = 800'000;
/// The weight of an error in the gap between two drafts, against that of an error in a value.
constexpr float kContrast = 2;
/// How far each step moves the running average of the weights, once a run is well under way.
constexpr float kBlend = 0.001F;

class NetworkOptimiser final : public Optimiser {
 public:
  explicit NetworkOptimiser(uint64_t seed);

  void addToReplay(std::span<const Experience> experiences, double progress) override;
  void optimise(double progress) override;
  void publish() override;
  const Model& model() const override { return model_; }
  std::unique_ptr<Recorder> newRecorder() const override { return makeRecorder(model_); }
  void save(learning::TensorWriter& file) const override;
  void load(learning::TensorReader& file) override;

 private:
  float boost() const;
  void addGradient(const Experience& experience);
  void updatePrior(const Experience& experience, float rate);

  Random random_;
  TrainableNetwork<HabitatShape> habitat_;
  TrainableNetwork<WildlifeShape> wildlife_;
  PriorModel prior_{};
  NetworkModel model_;
  uint64_t steps_ = 0;
  uint64_t publishedSteps_ = 0;
  std::vector<Experience> replay_;
  uint64_t added_ = 0;
  uint64_t pending_ = 0;  ///< added since the last training
};

NetworkOptimiser::NetworkOptimiser(uint64_t seed) : random_(seed), habitat_(random_, 1.3F), wildlife_(random_, 3.2F) {
  replay_.reserve(kReplayCapacity);
  // The prior learns only from drafts that get valued, so the rare good ones must look good from the start.
  for (PriorModel::Weights& weights : prior_.weights) {
    for (int gain = 1; gain <= 3; ++gain) {
      std::fill_n(&weights[PriorModel::kHalves + (gain + 2) * PriorModel::kTermsPerStanding],
                  PriorModel::kTermsPerStanding, static_cast<float>(gain));
    }
    constexpr std::array kByKind{-2.0F, 0.0F, 0.7F, 1.4F, 3.0F};
    for (int term = PriorModel::kAnyAnimal; term < PriorModel::kOpens; ++term) {
      const int offer = (term - PriorModel::kAnyAnimal) % PriorModel::kOffers;
      const int fed = offer / PriorModel::kCellKinds;
      weights[term] = kByKind[offer % PriorModel::kCellKinds] + 0.7F * static_cast<float>(fed);
    }
    weights[PriorModel::kDeclines] = -2;
    weights[PriorModel::kEarnsNature] = 1;
    weights[PriorModel::kSpendsNature] = -1;
  }
}

void NetworkOptimiser::addToReplay(std::span<const Experience> experiences, double progress) {
  for (const Experience& experience : experiences) {
    updatePrior(experience, std::lerp(0.04F, 0.004F, static_cast<float>(progress)));
    if (replay_.size() < kReplayCapacity) replay_.emplace_back();
    replay_[added_++ % replay_.size()] = experience;
  }
  pending_ += experiences.size();
}

void NetworkOptimiser::updatePrior(const Experience& experience, float rate) {
  PriorModel::Weights& weights = prior_.weights[PriorModel::phase(experience.turnsLeft)];
  float error = experience.preference;
  for (const uint16_t term : experience.compared[0].all()) error -= weights[term];
  for (const uint16_t term : experience.compared[1].all()) error += weights[term];
  const float change = rate * std::clamp(error, -1.0F, 1.0F);
  for (const uint16_t term : experience.compared[0].all()) weights[term] += change;
  for (const uint16_t term : experience.compared[1].all()) weights[term] -= change;
}

void NetworkOptimiser::addGradient(const Experience& experience) {
  TrainableNetwork<HabitatShape>::Pass habitat;
  TrainableNetwork<WildlifeShape>::Pass wildlife;
  habitat_.forward(experience.played.habitat, experience.turnsLeft, habitat);
  const float bonusWeight = experience.forBonuses != 0 ? 0.5F : 0;
  const float bonusError = bonusWeight * (habitat.output[1] - experience.habitatTarget[1]);
  if (experience.turnsLeft == 0) {
    habitat_.backward(habitat, {0, bonusError});
    return;
  }
  wildlife_.forward(experience.played.wildlife, experience.turnsLeft, wildlife);
  float baseGapError = 0;
  float bonusGapError = 0;
  if (experience.hasOther != 0) {
    TrainableNetwork<HabitatShape>::Pass otherHabitat;
    TrainableNetwork<WildlifeShape>::Pass otherWildlife;
    habitat_.forward(experience.other.habitat, experience.turnsLeft, otherHabitat);
    wildlife_.forward(experience.other.wildlife, experience.turnsLeft, otherWildlife);
    baseGapError = kContrast * (habitat.output[0] + wildlife.output[0] - otherHabitat.output[0] -
                                otherWildlife.output[0] - experience.baseGap);
    bonusGapError = kContrast * bonusWeight * (habitat.output[1] - otherHabitat.output[1] - experience.bonusGap);
    habitat_.backward(otherHabitat, {-baseGapError, -bonusGapError});
    wildlife_.backward(otherWildlife, {-baseGapError});
  }
  habitat_.backward(habitat,
                    {habitat.output[0] - experience.habitatTarget[0] + baseGapError, bonusError + bonusGapError});
  wildlife_.backward(wildlife, {wildlife.output[0] - experience.wildlifeTarget[0] + baseGapError});
}

/// A new network has far to go, and its first steps may be long.
float NetworkOptimiser::boost() const { return 1 + 3 * 500 / (500 + static_cast<float>(steps_)); }

void NetworkOptimiser::optimise(double progress) {
  const float rate = std::lerp(kFirstRate, kLastRate, static_cast<float>(progress)) * boost();
  // Early experiences come from a far weaker player, so only the latest quarter is sampled.
  const auto recent = static_cast<int>(std::min<uint64_t>(replay_.size(), added_ / 4 + pending_));
  const uint64_t batches = (std::exchange(pending_, 0) * kRepeats + kBatch - 1) / kBatch;
  std::vector<Experience> batch(kBatch);
  for (uint64_t number = 0; number < batches; ++number, ++steps_) {
    for (Experience& experience : batch) experience = replay_[(added_ - 1 - random_.below(recent)) % replay_.size()];
    for (const Experience& experience : batch) addGradient(experience);
    habitat_.step(rate);
    wildlife_.step(rate);
  }
}

void NetworkOptimiser::publish() {
  const auto fresh = static_cast<float>(steps_ - publishedSteps_);
  const float part = std::min(1.0F, fresh * std::max(kBlend, 8.0F / static_cast<float>(steps_ + 1)));
  publishedSteps_ = steps_;
  habitat_.publish(part, model_.habitat);
  wildlife_.publish(part, model_.wildlife);
  model_.prior = prior_;
  if (!model_.sound()) throw InputError(Message("training.diverged"));
}

void NetworkOptimiser::save(learning::TensorWriter& file) const {
  file.tensor("random", std::bit_cast<uint64_t>(random_));
  file.tensor("steps", steps_);
  PriorModel::transfer(file, prior_);
  habitat_.save(file);
  wildlife_.save(file);
}

void NetworkOptimiser::load(learning::TensorReader& file) {
  uint64_t random = 0;
  file.tensor("random", random);
  random_ = std::bit_cast<Random>(random);
  file.tensor("steps", steps_);
  publishedSteps_ = steps_;
  PriorModel::transfer(file, prior_);
  habitat_.load(file);
  wildlife_.load(file);
}

}  // namespace

std::unique_ptr<Optimiser> Optimiser::create(uint64_t seed) { return std::make_unique<NetworkOptimiser>(seed); }

}  // namespace kibitzer::cascadia

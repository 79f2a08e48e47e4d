#include "cascadia/train/optimiser.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kibitzer::cascadia {
namespace {

constexpr float kFirstRate = 3e-4F;
constexpr float kLastRate = 3e-6F;
constexpr size_t kBatch = 1024;
/// How often an experience is studied, on average.
constexpr size_t kRepeats = 3;
constexpr size_t kReplayCapacity = 800'000;
/// The weight of an error in the gap between two drafts, against that of an error in a value.
constexpr float kContrast = 2;
/// How far each step moves the running average of the weights, once a run is well under way.
constexpr float kBlend = 0.001F;

}  // namespace

Optimiser::Optimiser(uint64_t seed) : random_(seed), habitat_(random_, 1.3F), wildlife_(random_, 3.2F) {
  replay_.reserve(kReplayCapacity);
  // The prior learns only from drafts that get valued, so the rare good ones must look good from the start.
  for (PriorModel::Weights& weights : prior_->weights) {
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

void Optimiser::addToReplay(std::span<const Experience> experiences, double progress) {
  for (const Experience& experience : experiences) {
    updatePrior(experience, std::lerp(0.04F, 0.004F, static_cast<float>(progress)));
    if (replay_.size() < kReplayCapacity) replay_.emplace_back();
    replay_[added_++ % replay_.size()] = experience;
  }
  pending_ += experiences.size();
}

void Optimiser::updatePrior(const Experience& experience, float rate) {
  PriorModel::Weights& weights = prior_->weights[PriorModel::phase(experience.turnsLeft)];
  float error = experience.preference;
  for (const uint16_t term : experience.compared[0].all()) error -= weights[term];
  for (const uint16_t term : experience.compared[1].all()) error += weights[term];
  const float change = rate * std::clamp(error, -1.0F, 1.0F);
  for (const uint16_t term : experience.compared[0].all()) weights[term] += change;
  for (const uint16_t term : experience.compared[1].all()) weights[term] -= change;
}

void Optimiser::addGradient(const Experience& experience) {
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
float Optimiser::boost() const { return 1 + 3 * 500 / (500 + static_cast<float>(steps_)); }

void Optimiser::optimise(double progress) {
  const float rate = std::lerp(kFirstRate, kLastRate, static_cast<float>(progress)) * boost();
  // Early experiences come from a far weaker player, so only the latest quarter is studied.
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

void Optimiser::publish(Model& model) {
  const auto fresh = static_cast<float>(steps_ - publishedSteps_);
  const float part = std::min(1.0F, fresh * std::max(kBlend, 8.0F / static_cast<float>(steps_ + 1)));
  publishedSteps_ = steps_;
  habitat_.publish(part, model.habitat);
  wildlife_.publish(part, model.wildlife);
  model.prior = *prior_;
}

void Optimiser::save(ByteWriter& out) const {
  out.put(random_);
  out.put(steps_);
  out.put(*prior_);
  habitat_.save(out);
  wildlife_.save(out);
}

void Optimiser::load(ByteReader& in) {
  in.getAll(std::span(&random_, 1));
  publishedSteps_ = steps_ = in.get<uint64_t>();
  in.getAll(std::span(prior_.get(), 1));
  habitat_.load(in);
  wildlife_.load(in);
}

}  // namespace kibitzer::cascadia

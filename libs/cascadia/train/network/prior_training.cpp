#include "cascadia/train/network/prior_training.h"

#include <algorithm>
#include <cmath>

namespace kibitzer::cascadia {
namespace {

constexpr float kFirstRate = 0.01F;
constexpr float kLastRate = 0.001F;
/// A draft has several times as many weights of its site's use as others.
constexpr float kSiteRateFactor = 0.15F;
/// To underrate a draft counts this many times as much as to overrate it, since the networks would never see it.
constexpr float kOptimism = 2.5F;

}  // namespace

PriorModel startingPrior() {
  PriorModel prior{};
  // The prior learns only from drafts that get valued, so the rare good ones must look good from the start.
  for (PriorModel::Weights& weights : prior.weights) {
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
  return prior;
}

void trainPrior(PriorModel& prior, const Experience& experience, double progress) {
  const auto proposals = std::span(experience.proposals).first(experience.proposalCount);
  FixedVector<float, Experience::kMostProposals> errors;
  const auto centre = [&] {
    float sum = 0;
    for (const float error : errors) sum += error;
    for (float& error : errors) error -= sum / static_cast<float>(errors.size());
  };
  for (const auto& [value, terms] : proposals) errors.push_back(value - prior.score(terms, experience.turnsLeft));
  centre();
  for (float& error : errors) error = std::clamp(error > 0 ? error : error / kOptimism, -1 / kOptimism, 1.5F);
  centre();
  const float rate = std::lerp(kFirstRate, kLastRate, static_cast<float>(progress));
  for (int index = 0; index < errors.size(); ++index) {
    const float change = rate * errors[index];
    PriorModel::forEachWeight(prior, proposals[index].terms, experience.turnsLeft, [&](float& weight, bool ofSite) {
      weight += ofSite ? kSiteRateFactor * change : change;
    });
  }
}

}  // namespace kibitzer::cascadia

#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "cascadia/eval/model.h"
#include "cascadia/train/experience.h"
#include "cascadia/train/trainable_network.h"

namespace kibitzer::cascadia {

/// Turns experiences into a model: it keeps the recent ones, and studies random batches of them.
class Optimiser {
 public:
  explicit Optimiser(uint64_t seed);

  // In both, `progress` goes from 0 to 1 over a run, and lowers the rate of learning.
  void addToReplay(std::span<const Experience> experiences, double progress);
  /// Studies several times as many experiences as were remembered since the last call.
  void optimise(double progress);
  /// Writes the running average of the weights to `model`.
  void publish(Model& model);

  /// The remembered experiences are not saved: self-play soon makes more.
  void save(ByteWriter& out) const;
  void load(ByteReader& in);

 private:
  float boost() const;
  void addGradient(const Experience& experience);
  void updatePrior(const Experience& experience, float rate);

  Random random_;
  TrainableNetwork<HabitatShape> habitat_;
  TrainableNetwork<WildlifeShape> wildlife_;
  std::unique_ptr<PriorModel> prior_ = std::make_unique<PriorModel>();
  uint64_t steps_ = 0;
  uint64_t publishedSteps_ = 0;
  std::vector<Experience> replay_;
  uint64_t added_ = 0;
  uint64_t pending_ = 0;
};

}  // namespace kibitzer::cascadia

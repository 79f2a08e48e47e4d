#pragma once

#include <functional>
#include <vector>

#include "dots/train/samples.h"

namespace kibitzer::dots {

struct Example {
  /// The sample's graph must fit a SmallGraph.
  explicit Example(const Sample& sample) : boxes(sample.graph.boxes()), value(sample.value), unbiased(sample.unbiased) {
    findFeatures(SmallGraph::of(sample.graph), features);
  }

  Features features;
  int boxes;
  Bounds value;
  bool unbiased;
};

/// How the model does, after one pass, on the last fiftieth of the examples, which it is not trained on.
struct TrainingReport {
  int epoch = 0;
  double logLoss = 0;  ///< over the bounds that the solver proved
  double right = 0;    ///< the share of those that it calls more likely than not
};

std::shared_ptr<const Model> trainModel(const std::vector<Example>& examples, int epochs, uint64_t seed,
                                        const std::function<void(const TrainingReport&)>& report);

}  // namespace kibitzer::dots

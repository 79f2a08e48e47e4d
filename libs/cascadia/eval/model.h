#pragma once

#include "cascadia/engine/evaluator.h"
#include "cascadia/eval/network.h"
#include "cascadia/eval/prior_model.h"

namespace kibitzer::cascadia {

/// The first version of models, checkpoints and shards with the cell network. In earlier ones all its weights are zero.
constexpr uint32_t kVersionWithCells = 3;

/// Three value networks and a linear prior over drafts.
struct NetworkModel final : Model {
  Network<HabitatShape> habitat;
  Network<WildlifeShape> wildlife;
  Network<CellShape> cells;
  PriorModel prior;

  std::unique_ptr<Evaluator> newEvaluator() const override;
  std::string toBytes() const override;
  /// Whether every weight is a number in its range.
  bool sound() const;
};

}  // namespace kibitzer::cascadia

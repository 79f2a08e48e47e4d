#pragma once

#include "cascadia/engine/evaluator.h"
#include "cascadia/eval/network.h"
#include "cascadia/eval/prior_model.h"

namespace kibitzer::cascadia {

/// Two value networks and a linear prior over drafts.
struct NetworkModel final : Model {
  Network<HabitatShape> habitat;
  Network<WildlifeShape> wildlife;
  PriorModel prior;

  std::unique_ptr<Evaluator> newEvaluator() const override;
  std::string toBytes() const override;
  /// Whether every weight is a number in its range.
  bool sound() const;
};

}  // namespace kibitzer::cascadia

#pragma once

#include <span>
#include <vector>

#include "cascadia/engine/rollout.h"
#include "cascadia/engine/search_result.h"

namespace kibitzer::cascadia {

/// Compares a few drafts on the same sampled futures, and drops the worst as the effort is used up: sequential halving.
class SequentialHalving {
 public:
  struct Arm {
    Move move;
    Value value;                    ///< the evaluator's own
    double utility;                 ///< of that value
    std::vector<Outcome> outcomes;  ///< one for each future, until it is dropped
  };

  explicit SequentialHalving(std::vector<Arm> arms);

  /// The arms that have not been dropped. Each has an outcome for every future so far.
  std::span<Arm> active() { return std::span(arms_).first(activeCount_); }
  int futures() const { return static_cast<int>(arms_[0].outcomes.size()); }
  /// Orders the active arms, and drops the hopeless and as many more as are due when `progress`, from 0 to 1, is
  /// reached.
  void eliminate(double progress);
  /// Whether more futures would change nothing that matters.
  bool settled() const { return activeCount_ < 2; }

  /// Best first.
  std::vector<RootMove> result() const;

 private:
  /// By how much an arm leads another, on the futures that both have seen.
  struct Gap {
    double utility;
    double base;
    double error;  ///< of `utility`
  };
  static Gap gap(const Arm& arm, const Arm& other);

  std::vector<Arm> arms_;
  size_t activeCount_;
};

}  // namespace kibitzer::cascadia

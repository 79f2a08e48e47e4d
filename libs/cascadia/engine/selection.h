#pragma once

#include <span>
#include <vector>

#include "cascadia/engine/schedule.h"
#include "cascadia/rules/move.h"

namespace kibitzer::cascadia {

/// Decides which moves to try next, and estimates them all: ranking and selection by the knowledge gradient. Every move
/// goes through the same stages, and so meets the same futures. It never needs to know when the search will end, and a
/// move that has fallen behind is taken up again when that has become the best use of the time.
class Selection {
 public:
  /// The mover's lead, by which moves are compared, its base score, and a scenario's goal term.
  struct Estimate {
    double lead = 0;
    double base = 0;
    double goals = 0;
  };
  /// By the turn ahead.
  using Differences = std::array<Estimate, kTurns>;

  struct Arm {
    Move move;
    Estimate prior;      ///< the evaluator's own
    bool asked = false;  ///< if so, it is kept as far on as the leader
    Estimate estimate = prior;
    Differences sums{};                     ///< of the temporal differences in all its futures
    std::vector<Estimate> corrections{{}};  ///< by the stage, as far as it has come

    int stage() const { return static_cast<int>(corrections.size()) - 1; }
  };

  /// Leads are taken to be `unit` times as uncertain as those of the schedule's model.
  Selection(std::vector<Arm> arms, int turnsAhead, double unit = 1);

  const Schedule& schedule() const { return schedule_; }
  double unit() const { return unit_; }
  std::span<const Arm> arms() const { return arms_; }
  const Arm& leader() const;
  /// What the search has found of the position as a whole, and so of moves that it has not tried.
  Estimate commonCorrection() const { return common_; }

  /// The arms that should go through their next stage now, for about `turns` turns of rollouts in all.
  std::vector<int> next(double turns) const;
  /// Takes in the sums of an arm's temporal differences over the futures of its next stage.
  void advance(int arm, const Differences& sums);
  /// Brings the estimates up to date.
  void estimate();

 private:
  double knowledgeGradient(const Arm& arm, const Arm& other) const;

  Schedule schedule_;
  std::vector<Arm> arms_;
  double unit_;
  Estimate common_;
};

}  // namespace kibitzer::cascadia

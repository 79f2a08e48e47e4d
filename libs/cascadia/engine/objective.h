#pragma once

#include <array>
#include <optional>

#include "cascadia/engine/opponent_model.h"

namespace kibitzer::cascadia {

/// Turns what the mover can expect into the one number that moves are ordered by: its lead, in points. Where there are
/// no known rivals to beat, that is its own value.
class Objective {
 public:
  /// For points.
  Objective() = default;
  /// For winning, when the evaluator's best draft is `best`. The state and the rivals must outlive it.
  Objective(const State& state, const OpponentModel& rivals, const ValuedDraft& best, int futures);

  bool toWin() const { return rivals_ != nullptr; }

  /// A draft's value, less what the rivals can expect once its tile and token are gone.
  double lead(const Move& draft, Value value);
  /// What a clear or a wipe takes from the rivals, if the mover then drafts from the same slots. It is 0 if there are
  /// too few futures to tell.
  double denial(const Move& replacement, const Move& draft);
  /// What a lead is worth once the mover has played that many more turns. It follows the chance of winning, but is
  /// scaled to points. So a player who is behind takes risks, and one who is ahead avoids them.
  double utility(double lead, int turnsPlayed) const;

 private:
  using Targets = FixedVector<double, kMaxPlayers - 1>;

  /// The value that the mover needs to draw level with each rival.
  Targets targetsAfter(const Move& draft, unsigned replaced = 0) const;
  double weighted(const Targets& targets) const;
  double logOddsOfAPoint(int turnsPlayed) const;

  const State* state_ = nullptr;
  const OpponentModel* rivals_ = nullptr;
  int futures_ = 0;
  Targets weights_;                                                        ///< each rival's share of the danger
  std::array<std::array<std::optional<double>, kSlots>, kSlots> targets_;  ///< by the tile's slot and the token's
  double evenLead_ = 0;  ///< with which the mover would win half of the time
  double pointsOfAWin_ = 1;
};

}  // namespace kibitzer::cascadia

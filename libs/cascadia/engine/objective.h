#pragma once

#include <array>
#include <optional>

#include "cascadia/engine/opponent_model.h"

namespace kibitzer::cascadia {

/// Turns what the mover can expect into the one number that moves are ordered by: the probability of winning where
/// there are known rivals to beat, and otherwise points.
class Objective {
 public:
  /// For points.
  Objective() = default;
  /// For winning. The state and the rivals must outlive it.
  Objective(const State& state, const OpponentModel& rivals, int futures);

  bool toWin() const { return rivals_ != nullptr; }

  /// Works out what the rivals get once this tile and token are taken. It must come before `utility` of such a draft.
  void prepare(const Move& draft);
  /// `turnsPlayed` is how many more of the mover's turns the value has seen.
  double utility(const Move& draft, Value value, int turnsPlayed) const;

 private:
  using Targets = FixedVector<float, kMaxPlayers - 1>;

  const State* state_ = nullptr;
  const OpponentModel* rivals_ = nullptr;
  int futures_ = 0;
  /// For each tile slot and token slot, the value that the mover needs to draw level with each rival.
  std::array<std::array<std::optional<Targets>, kSlots>, kSlots> targets_;
};

}  // namespace kibitzer::cascadia

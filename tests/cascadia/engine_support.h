#pragma once

#include "cascadia/engine/brute.h"
#include "cascadia/engine/search.h"

namespace kibitzer::cascadia {

inline Engine& engine() {
  static Engine shared(Model::shipped());
  return shared;
}

inline Effort effortOf(uint64_t work, Goal goal = Goal::Win, int moves = 5) {
  Effort effort;
  effort.work = work;
  effort.goal = goal;
  effort.moves = moves;
  effort.seed = 9;
  return effort;
}

inline State afterBruteTurns(const Rules& rules, int players, int turns, uint64_t seed) {
  State state = State::dealt(rules, players, seed);
  for (int turn = 0; turn < turns; ++turn) {
    DealtChance chance(seed, turn, 0);
    state.play(bruteChoice(state, seed + turn).best.move, chance);
  }
  return state;
}

/// As the engine plays without search, for its base score.
inline State afterEngineTurns(int players, int turns, uint64_t seed) {
  State state = State::dealt({}, players, seed);
  for (int step = 0; state.turnsTaken() < turns; ++step) {
    DealtChance chance(seed, step, 0);
    state.play(engine().think(state, effortOf(1, Goal::Base, 1)).moves[0].move, chance);
  }
  return state;
}

}  // namespace kibitzer::cascadia

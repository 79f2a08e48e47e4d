#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "core/hash.h"
#include "core/random.h"

namespace kibitzer {

class Game;

struct WorkDone {
  uint64_t count = 0;
  uint64_t signature = 0;  ///< of what was found and how many positions it took, and of nothing else

  void sign(uint64_t value) { signature = deriveSeed(signature, value); }
  void sign(std::string_view text) { sign(stableHash(text)); }
};

/// A fixed piece of work on a hot path, for `kibitzer bench`: one thread, fixed seeds, and under a second.
struct Workload {
  std::string name;
  std::string unit;  ///< what is counted: "games", "positions"
  std::function<WorkDone()> run;
};

struct SelfPlay {
  std::string bot;
  std::string settings;  ///< lines as in a file
  int games = 1;
  uint64_t work = 1;  ///< a move
};

/// Whole games of a bot against itself. It counts positions, which suits a search, where `work` is above 1, else games.
Workload selfPlayWorkload(std::string name, const Game& game, SelfPlay plan);

}  // namespace kibitzer

#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "cascadia/engine/win_model.h"
#include "cascadia/rules/move.h"

namespace kibitzer::cascadia {

/// What the engine thinks of one move.
struct RootMove {
  Move move;
  double base = 0;  ///< the mover's expected final base score
  /// What moves are ordered by. Before the last turn it is the mover's lead in points, as Objective counts it.
  double utility = 0;
  std::optional<double> win = std::nullopt;
  double uncertainty = 0;  ///< the standard error of `base`
  bool exact = false;      ///< whether `base` is proved
  int futures = 0;         ///< how many sampled futures it was tried in
  double gapError = 0;     ///< the standard error of its `utility`, measured against another move's
};

struct SearchResult {
  std::vector<RootMove> moves;                       ///< best first
  uint64_t examined = 0;                             ///< drafts valued
  std::optional<WinChances> chances = std::nullopt;  ///< every seat's, where they were forecast

  /// The best move that ends the turn. There always is one: a pass, if no draft is legal.
  const RootMove& bestDraft() const {
    return *std::ranges::find_if(moves, [](const RootMove& rootMove) { return rootMove.move.endsTurn(); });
  }
};

}  // namespace kibitzer::cascadia

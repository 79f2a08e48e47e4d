#pragma once

#include "cascadia/engine/replacements.h"
#include "cascadia/engine/search_result.h"
#include "cascadia/rules/state.h"
#include "game/bot.h"

namespace kibitzer::cascadia {

constexpr Horizon horizonOfALastTurn(double work) {
  return work >= 5000 ? Horizon::WholeTurn : Horizon::OneReplacement;
}

/// A seat's last turn, which needs no model: every draft's final score is known, and clears and wipes are summed over
/// every draw. To win, each draft is put through the real bonuses and tie-break, against the rivals' final boards or,
/// where they are still to move, their best replies in sampled futures. `work`, counted as in a search, sets how many
/// of those there are and how far wipes are planned; all of it takes a small part of that effort.
SearchResult playLastTurn(const State& state, const Effort& effort, double work);

}  // namespace kibitzer::cascadia

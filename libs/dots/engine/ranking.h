#pragma once

#include <optional>
#include <span>
#include <vector>

#include "dots/engine/estimates.h"
#include "dots/solver/analysis.h"
#include "game/bot.h"

namespace kibitzer::dots {

struct RankedLine {
  Line line;
  float margin;
  float chance;
  ValueKind kind;
};

/// Every option of an analysis, best first, by its proved bounds and within them by `guesses`, which are best first.
/// Once a line is proved to reach `goodEnough`, no guess comes before it. The line `favourite` leads among its equals.
std::vector<RankedLine> rankLines(const Analysis& analysis, std::span<const LineEstimate> guesses, int goodEnough,
                                  std::optional<Line> favourite);

}  // namespace kibitzer::dots

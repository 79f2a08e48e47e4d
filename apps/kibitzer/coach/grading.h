#pragma once

#include <span>
#include <string>

#include "coach/position_set.h"
#include "service/bots.h"

namespace kibitzer::cli {

/// A bot's answer to one position.
struct GradedMove {
  const ListedPosition* listed = nullptr;
  std::string move = {};  ///< empty after a fault
  std::string fault = {};
  double seconds = 0;
  bool best = false;
  Judgement judgement = {};
};

struct Grading {
  std::string bot;
  uint64_t seed = 0;
  std::vector<GradedMove> moves = {};
  std::string gaveUpOn = {};  ///< the fault of a bot that answered none of the first positions, and was asked no more

  /// The bot thinks as its spec says, and the judge on `threads`. Stopped, it has the positions so far.
  static Grading of(const service::BotSpec& bot, std::span<const ListedPosition> positions, uint64_t seed, int threads,
                    const std::atomic<bool>& stop);

  std::string text(size_t worstCases) const;
  /// One line, without its end.
  std::string json() const;
  /// A row for each position.
  std::string csv() const;
};

}  // namespace kibitzer::cli

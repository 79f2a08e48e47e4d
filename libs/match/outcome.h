#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/score_sheet.h"
#include "service/adapter.h"
#include "service/game_file.h"

namespace kibitzer::match {

struct SeatOutcome {
  int total = 0;
  bool first = false;  ///< alone or with others
  std::vector<ScoreLine> lines;
  std::vector<GoalCheck> goals;
  int64_t moves = 0;
  int64_t nanoseconds = 0;
  uint64_t examined = 0;
  int64_t lateMoves = 0;          ///< that took clearly longer than the time given
  int64_t latestNanoseconds = 0;  ///< of the slowest of those
};

/// All that the report needs to know of one game.
struct Outcome {
  int64_t game = 0;
  std::vector<SeatOutcome> seats;
  std::optional<service::Forfeit> forfeit;
  uint64_t fingerprint = 0;   ///< of who played which moves
  std::string forfeitErrors;  ///< the standard error of the bot that forfeited
  service::Facts facts;       ///< only where they are to be stored or printed
};

}  // namespace kibitzer::match
